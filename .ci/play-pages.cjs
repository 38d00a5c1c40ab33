// Goes through every step of each page on each device, and then tries what else readers do.
// Usage: node play-pages.cjs FOLDER, where FOLDER has the pages that .ci/browser writes.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const puppeteer = require("puppeteer-core");
const measure = require("./measure-page.cjs");

const FOLDER = process.argv[2];
const PAGES = ["bfs", "dijkstra", "leetcode", "classic", "large-views"];
const touch = { isMobile: true, hasTouch: true };
// Sizes are in pixels. `inView` says what may never need scrolling to.
const DEVICES = [
  { name: "phone", viewport: { width: 360, height: 640, ...touch }, smallestNumber: 10, inView: "changes" },
  { name: "sideways", viewport: { width: 640, height: 360, ...touch }, smallestNumber: 8.5, inView: "changes" },
  { name: "projector", viewport: { width: 1024, height: 768 }, smallestText: 16, inView: "all" },
  { name: "wide", viewport: { width: 1280, height: 720 }, smallestText: 16, inView: "all" },
  { name: "zoomed", viewport: { width: 180, height: 320, deviceScaleFactor: 2 }, smallestHeading: 16 },
  { name: "large-font", viewport: { width: 360, height: 640 }, font: 32, smallestHeading: 32 },
];
const [PHONE, , PROJECTOR] = DEVICES;

const faults = [];
let browser;

async function open(name, device, prepare = async () => {}) {
  const page = await browser.newPage();
  const address = pathToFileURL(path.join(FOLDER, `${name}.html`)).href;
  page.on("console", (message) => faults.push(`${name}: ${message.text()}`));
  page.on("pageerror", (error) => faults.push(`${name}: ${error.message}`));
  page.on("request", (request) => {
    const isOurs = request.url().startsWith(address) || /^(data|about):/.test(request.url());
    if (!isOurs) faults.push(`${name}: a request for ${request.url()}`);
  });
  await page.setViewport(device.viewport);
  if (device.font) {
    const session = await page.createCDPSession();
    await session.send("Page.setFontSizes", { fontSizes: { standard: device.font, fixed: device.font } });
  }
  await prepare(page);
  await page.goto(address);
  return page;
}

async function photograph(page, name) {
  if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/${name}.png` });
}

function faultsOfStep(now, before, device) {
  const isSmall = (text, least) => text.size < least - 0.05 && `"${text.words}" is ${text.size.toFixed(1)} px`;
  const cutOff = { changes: now.changesCutOff, all: [...now.changesCutOff, ...now.cutOff] }[device.inView] ?? [];
  const hasMoved = now.address !== before?.address;
  const found = [
    hasMoved && now.showsAnswer !== (before?.next === "Show answer") && "the answer is not at its press",
    !now.isNextWhole && "Next is cut off",
    now.isTooWide && "the page is too wide",
    cutOff.length > 0 && `out of view: ${cutOff}`,
    isSmall(now.smallestText, device.smallestText),
    isSmall(now.smallestNumber, device.smallestNumber),
    now.headingSize < device.smallestHeading && "the text has not grown",
    now.descriptions.some((words) => !words || words.includes(now.caption)) && "a picture is badly described",
  ];
  return found.filter(Boolean);
}

async function playEveryStep(name, device) {
  const page = await open(name, device);
  const addresses = new Set();
  let before;
  while (before?.next !== "The end") {
    if (before) await page.evaluate(() => document.getElementById("next").click());
    const now = await page.evaluate(measure);
    const place = `${name}-${device.name}-${now.address.slice(1)}`;
    assert.ok(!addresses.has(now.address) || before.next.startsWith("More"), `${place}: Next did nothing`);
    if (!addresses.has(now.address)) {
      await photograph(page, place);
      faults.push(...faultsOfStep(now, before, device).map((fault) => `${place}: ${fault}`));
    }
    addresses.add(now.address);
    before = now;
  }
  assert.equal(addresses.size, await page.$$eval(".step", (steps) => steps.length));
  await page.close();
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return page.evaluate(measure);
}

const CHECKS = {
  async "keys and taps go on and back, and a reload keeps the place"() {
    const page = await open("bfs", PROJECTOR);
    const start = await press(page);
    const later = await press(page, "PageDown", "Enter", "Space", "ArrowRight", "ArrowDown");
    await page.reload();
    assert.equal((await press(page)).text, later.text);
    assert.notEqual((await press(page, "PageUp", "Backspace", "ArrowLeft", "ArrowUp")).address, start.address);
    assert.equal((await press(page, "Backspace")).text, start.text);

    const phone = await open("bfs", PHONE);
    await phone.tap("#next");
    assert.notEqual((await press(phone)).address, "#1.0");
    await phone.tap("#back");
    assert.equal((await press(phone)).address, "#1.0");
  },

  async "the list of scenes takes the arrows, and leaves a clicker's keys alone"() {
    const page = await open("bfs", PROJECTOR);
    await page.focus("#scenes");
    assert.equal((await press(page, "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown")).address, "#5.0");
    await page.goBack();
    await page.waitForFunction(() => document.getElementById("scenes").selectedIndex === 0);

    await page.select("#scenes", await page.$eval("#scenes option:nth-child(2)", (option) => option.value));
    await page.focus("#scenes");
    assert.equal((await press(page, "Space", "Escape", "PageDown")).address, "#2.1");
  },

  async "a clicker reaches the question of a tall scene before its answer"() {
    const page = await open("odd-words", PROJECTOR);
    let now = await press(page);
    assert.ok(!now.isQuestionInView);
    while (!now.isQuestionInView) {
      now = await press(page, "PageDown");
      assert.ok(!now.showsAnswer);
    }
  },

  async "Arabic runs from the right, even if it starts with BFS"() {
    const page = await open("odd-words", PROJECTOR);
    const direction = (element) => getComputedStyle(element).direction;
    assert.equal(await page.$eval("section:last-child .text p", direction), "rtl");
  },

  async "a frame that refuses an address still plays"() {
    const page = await browser.newPage();
    await page.setContent("<iframe sandbox=allow-scripts width=700 height=500></iframe>");
    const html = fs.readFileSync(path.join(FOLDER, "leetcode.html"), "utf8");
    const load = (frame, html) => new Promise((onload) => Object.assign(frame, { onload: () => onload(), srcdoc: html }));
    await page.$eval("iframe", load, html);
    const frame = await (await page.$("iframe")).contentFrame();
    await frame.$eval("#next", (next) => next.click());
    assert.equal(await frame.$eval("#back", (back) => back.disabled), false);
  },

  async "with no script every scene shows, and an answer opens with a tap"() {
    const page = await open("bfs", PHONE, (page) => page.setJavaScriptEnabled(false));
    await photograph(page, "no-script");
    await assertWholeLesson(page);
    assert.equal(await countShown(page, ".answer > div"), 0);
    await page.tap(".answer summary");
    assert.equal(await countShown(page, ".answer > div"), 1);
    await assertWholeLesson(page);
  },

  async "paper has every scene, with its picture and its answer"() {
    const page = await open("bfs", PROJECTOR);
    if (process.env.PICTURES) await page.pdf({ path: `${process.env.PICTURES}/printed.pdf` });
    await page.emulateMediaType("print");
    await assertWholeLesson(page);
    assert.equal(await countShown(page, ".answer > div"), (await page.$$(".answer")).length);
  },

  async "words can be read in dark mode, forced or not"() {
    for (const isForced of [false, true]) {
      const page = await open("bfs", PHONE);
      const session = await page.createCDPSession();
      if (isForced) await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
      else await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
      while (!(await page.$(".current.asks .step.current .entry"))) await page.keyboard.press("PageDown");
      await photograph(page, isForced ? "forced-dark" : "dark");
      for (const words of [".current .question p", ".step.current .entry"]) {
        const [darkest, lightest] = await shadesIn(page, words);
        assert.ok(darkest < 90 && lightest > 200, `the shades of ${words} run from ${darkest} to ${lightest}`);
      }
      assert.ok((await shadesIn(page, ".step.current svg"))[1] > 240, "the picture has lost its paper");
    }
  },
};

function countShown(page, selector) {
  return page.$$eval(selector, (elements) => elements.filter((element) => element.checkVisibility()).length);
}

async function assertWholeLesson(page) {
  assert.equal(await countShown(page, "h2"), (await page.$$("section")).length);
  assert.equal(await countShown(page, ".picture"), (await page.$$("section:has(.picture)")).length);
  assert.equal(await countShown(page, "button, select"), 0);
}

// The darkest and the lightest grey, from 0 to 255, in a photograph of an element.
async function shadesIn(page, selector) {
  const { x, y, width, height } = await (await page.$(selector)).boundingBox();
  const insideItsEdge = { x: x + 3, y: y + 3, width: width - 6, height: height - 6 };
  const png = await page.screenshot({ clip: insideItsEdge, encoding: "base64" });
  return page.evaluate(async (png) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.filter = "grayscale(1)";
    pen.drawImage(image, 0, 0);
    const greys = pen.getImageData(0, 0, image.width, image.height).data.filter((_, index) => index % 4 === 0).sort();
    return [greys[0], greys.at(-1)];
  }, png);
}

async function main() {
  // Chromium's sandbox does not start for root, and these pages are our own.
  browser = await puppeteer.launch({ executablePath: "/usr/bin/chromium", args: ["--no-sandbox"] });
  const plays = PAGES.flatMap((name) => DEVICES.map((it) => [`${name} ${it.name}`, () => playEveryStep(name, it)]));
  const chosen = new RegExp(process.env.ONLY ?? "");
  for (const [name, check] of [...plays, ...Object.entries(CHECKS)].filter(([name]) => chosen.test(name))) {
    await check().catch((error) => faults.push(`${name}: ${error.stack}`));
  }
  await browser.close();
  console.log(faults.join("\n") || "The pages have no faults.");
  process.exitCode = faults.length > 0 ? 1 : 0;
}

main();
