// This function runs in the page, and measures what a reader sees of the current step.
module.exports = function measure() {
  const main = document.querySelector("main");
  const next = document.getElementById("next");
  const all = (selector, root = main) => [...root.querySelectorAll(selector)];
  const scene = main.querySelector("section.current");
  const shown = (selector) => all(selector, scene).filter((element) => element.checkVisibility());

  // Whether the window, and each box around it that scrolls, shows all of an element.
  function isInView(element) {
    const own = element.getBoundingClientRect();
    const boxes = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let box = element.parentElement; box !== document.body; box = box.parentElement) {
      if (getComputedStyle(box).overflowY !== "visible") boxes.push(box.getBoundingClientRect());
    }
    const holds = (box) =>
      own.top > box.top - 2 && own.bottom < box.bottom + 2 && own.left > box.left - 2 && own.right < box.right + 2;
    return boxes.every(holds);
  }

  // Each piece of text, with its size in pixels. A picture's pieces are drawn through `use`.
  const texts = [];
  for (const element of shown("*:not(svg, svg *, .unseen)")) {
    const words = [...element.childNodes].find((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (words) texts.push({ words: words.data, size: parseFloat(getComputedStyle(element).fontSize) });
  }
  for (const svg of shown("svg")) {
    const pieces = all("use", svg).map((use) => document.getElementById(use.getAttribute("href").slice(1)));
    const scale = svg.getScreenCTM().a;
    for (const text of [svg, ...pieces].flatMap((piece) => all("text", piece))) {
      const isNumber = text.matches(".number, .node text, .vertex text");
      texts.push({ words: text.textContent, size: scale * text.getAttribute("font-size"), isNumber });
    }
  }
  const smallest = (some) => some.reduce((least, text) => (text.size < least.size ? text : least), { size: 1000 });
  const outOfView = (selector) =>
    shown(selector).filter((element) => !isInView(element)).map((it) => it.className.baseVal ?? (it.className || it.tagName));

  return {
    address: location.hash,
    text: scene.innerText,
    next: next.textContent,
    isNextWhole: isInView(next) && next.scrollWidth <= next.clientWidth,
    showsAnswer: shown(".answer").length > 0,
    isQuestionInView: outOfView(".question").length === 0,
    isTooWide: [main, document.documentElement].some((box) => box.scrollWidth > box.clientWidth),
    // What a press changes, and then everything else.
    changesCutOff: outOfView(".picture, .picture > *, .frontier, .caption, .question, .answer, .notes mark"),
    cutOff: outOfView("h2, .words > *, .words table, .notes > *"),
    smallestText: smallest(texts),
    smallestNumber: smallest(texts.filter((text) => text.isNumber)),
    headingSize: parseFloat(getComputedStyle(scene.querySelector("h2")).fontSize),
    descriptions: shown("svg").map((svg) => svg.ariaLabel),
    caption: shown(".caption")[0]?.textContent,
  };
};
