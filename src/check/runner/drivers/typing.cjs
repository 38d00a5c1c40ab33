// Gives `readline` one line at a time, as a person types them. From a file it would get them all at
// once, and drop those that the program has not yet asked for.

const { Readable } = require("stream");

async function* typed() {
  for (const line of require("fs").readFileSync(0, "utf8").split(/(?<=\n)/)) {
    yield line;
    await new Promise(setImmediate);
  }
}

const readline = require("readline");
for (const library of [readline, readline.promises].filter(Boolean)) {
  const create = library.createInterface;
  library.createInterface = (first, ...others) => {
    if (first === process.stdin) return create(Readable.from(typed()), ...others);
    if (first?.input === process.stdin) return create({ ...first, input: Readable.from(typed()) });
    return create(first, ...others);
  };
}
require("module").syncBuiltinESMExports();
