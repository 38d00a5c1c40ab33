// Goes through each page on a phone by touch, and on a projector with a clicker's keys.
const assert = require("node:assert/strict");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const puppeteer = require("puppeteer-core");

const DEVICES = [
  {
    name: "phone",
    viewport: { width: 360, height: 740, isMobile: true, hasTouch: true },
    next: (page) => page.tap("#next"),
    back: (page) => page.tap("#back"),
  },
  {
    name: "projector",
    viewport: { width: 1280, height: 720 },
    next: (page) => page.keyboard.press("PageDown"),
    back: (page) => page.keyboard.press("PageUp"),
  },
];

// This runs in the page, and returns what a reader sees there.
function look() {
  const main = document.querySelector("main");
  const next = document.getElementById("next");
  const isVisible = (element) => element.getClientRects().length > 0;
  return {
    address: location.hash,
    text: main.innerText,
    next: next.textContent,
    showsAnswer: [...main.querySelectorAll(".answer")].some(isVisible),
    isNextInView: next.getBoundingClientRect().bottom <= innerHeight,
    isTooWide: main.scrollWidth > main.clientWidth,
    isTooTall: main.scrollHeight > main.clientHeight + 1,
    lacksDescription: [...main.querySelectorAll("svg")].some((svg) => !svg.ariaLabel),
  };
}

async function play(browser, file, device) {
  const page = await browser.newPage();
  const address = pathToFileURL(file).href;
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    const isOurs = request.url().startsWith(address) || request.url().startsWith("data:");
    if (!isOurs) faults.push(`a request for ${request.url()}`);
  });
  await page.setViewport(device.viewport);
  await page.goto(address);

  const seen = [await page.evaluate(look)];
  while (seen.at(-1).next !== "The end") {
    await device.next(page);
    const [before, now] = [seen.at(-1), await page.evaluate(look)];
    const place = `${path.basename(file, ".html")}-${device.name}-${now.address.slice(1)}`;
    if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/${place}.png` });
    assert.notEqual(now.address, before.address, place);
    assert.equal(now.showsAnswer, before.next === "Show answer", `${place}: the answer`);
    assert.ok(now.isNextInView && !now.isTooWide && !now.lacksDescription, place);
    if (device.name === "projector" && now.isTooTall) faults.push(`${place} needs scrolling`);
    seen.push(now);
  }
  assert.equal(seen.length, await page.$$eval(".step", (steps) => steps.length));

  await page.reload();
  for (const earlier of [...seen].reverse().slice(0, 12)) {
    assert.equal((await page.evaluate(look)).text, earlier.text);
    await device.back(page);
  }
  await page.select("#scenes", await page.$eval("#scenes option:last-child", (option) => option.value));
  assert.match((await page.evaluate(look)).address, /\.0$/);
  assert.deepEqual(faults, []);
  console.log(`${path.basename(file)} on a ${device.name}: ${seen.length} steps`);
  await page.close();
}

async function main() {
  // Chromium's sandbox does not start for root, and these pages are our own.
  const browser = await puppeteer.launch({ executablePath: "/usr/bin/chromium", args: ["--no-sandbox"] });
  try {
    for (const file of process.argv.slice(2)) {
      for (const device of DEVICES) await play(browser, file, device);
    }
  } finally {
    await browser.close();
  }
}

main();
