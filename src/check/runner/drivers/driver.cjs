// Calls a function in the student's file: driver.cjs COPY FUNCTION KINDS.
// runner/call.rs describes the input and the output.

const fs = require("fs");
const util = require("util");
const vm = require("vm");

const FILE_NAME = "student_code.js";
const [copy, functionPath, kinds] = process.argv.slice(2);
const answers = fs.openSync("output.txt", "w");

require("./collections.cjs");

const CONVERSIONS = {
  number: (rows) => rows[0][0],
  list: (rows) => rows[0],
  table: (rows) => rows,
  // This works both as a Map and as an object with a property for each key.
  map: (rows) => Object.assign(new Map(rows), Object.fromEntries(rows)),
};

function readCalls() {
  const numbers = fs.readFileSync(0, "utf8").trim().split(/\s+/).map(Number).reverse();
  const readArgument = (kind) => {
    const [height, width] = [numbers.pop(), numbers.pop()];
    const readRow = () => Array.from({ length: width }, () => numbers.pop());
    return CONVERSIONS[kind](Array.from({ length: height }, readRow));
  };
  const calls = [];
  while (numbers.pop()) calls.push(kinds.split(",").map(readArgument));
  return calls;
}

/** Runs the file and returns one of its names. An error in the student's own tests is passed over. */
function load(name, skippedErrors) {
  const requireFromHome = require("module").createRequire(copy);
  const requireIfPresent = (id) => {
    if (id.startsWith("@datastructures-js/")) return globalThis;
    try {
      return requireFromHome(id);
    } catch (error) {
      skippedErrors.push(error);
      return {};
    }
  };
  const module = { exports: {} };
  let find;
  // This comes first, so that it has been run even if the file stops half way.
  const prefix = `snlTuiExpose(() => typeof ${name} === "function" && ${name});`;
  const parameters = ["snlTuiExpose", "require", "module", "exports"];
  const file = vm.compileFunction(prefix + fs.readFileSync(copy, "utf8"), parameters, { filename: FILE_NAME });
  try {
    file((finder) => (find = finder), requireIfPresent, module, module.exports);
  } catch (error) {
    skippedErrors.push(error);
  }
  return find() || module.exports[name] || module.exports;
}

function printError(error) {
  const lines = String(error?.stack ?? error).split("\n");
  const steps = lines.filter((line) => /^\s+at /.test(line) && line.includes(FILE_NAME));
  const message = String(error).split("\n")[0];
  fs.writeSync(2, [message, ...steps.slice(0, 3), ""].join("\n"));
}

function main() {
  const calls = readCalls();
  const [name, method] = functionPath.split(".");
  const skippedErrors = [];
  // Debug prints are dropped here, which is quicker than formatting each one.
  console.log = () => {};
  try {
    const found = load(name, skippedErrors);
    const call = (values) => {
      if (!method) return found(...values);
      return (method in found ? found : new found())[method](...values);
    };
    const show = (result) => util.inspect(result, { breakLength: Infinity }).replace(/\n/g, " ");
    fs.writeFileSync(answers, calls.map((values) => show(call(values)) + "\n").join(""));
  } catch (error) {
    // A missing name is often the result of an earlier error, such as a failed import.
    const isMissing = error instanceof ReferenceError || /is not a (function|constructor)/.test(error);
    [...skippedErrors.slice(0, isMissing ? 1 : 0), error].forEach(printError);
    process.exit(1);
  }
  // Exiting at once skips any timers or readers that the student left.
  process.exit(0);
}

main();
