"use strict";
// The page is a document with every step in it. This turns it into a slide show of one step at a time.
const byId = (id) => document.getElementById(id);
const [list, back, next, place] = ["scenes", "back", "next", "place"].map(byId);
const main = document.querySelector("main");
const scenes = [...document.querySelectorAll("section")];
const steps = [...document.querySelectorAll(".step")];
const stepsOf = (scene) => [...scene.querySelectorAll(".step")];
// The words shrink before a picture gets less of the height than this.
const PICTURE_SHARE = 0.5;
let current = 0;

function display(step) {
  const scene = step.parentElement;
  document.querySelectorAll(".current").forEach((element) => element.classList.remove("current"));
  step.classList.add("current");
  scene.classList.add("current");
  scene.classList.toggle("asks", step.classList.contains("asking"));
  scene.querySelector(".answer")?.toggleAttribute("open", step.classList.contains("answered"));
}

// The parts that scroll if they must, from the inside out.
function panes() {
  return [...document.querySelectorAll(".current > .words, .current > .notes, .current > .listing"), main];
}

function hasMoreBelow(pane) {
  return pane.scrollHeight - pane.scrollTop > pane.clientHeight + 2;
}

function overflows(box) {
  return box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
}

// The style sheet has a smallest size, and this stops there.
function shrinkWhile(isTooLarge, element) {
  const fontSize = () => getComputedStyle(element).fontSize;
  let lastSize;
  while (fontSize() !== lastSize && isTooLarge()) {
    lastSize = fontSize();
    element.style.setProperty("--scale", 0.94 * (element.style.getPropertyValue("--scale") || 1));
  }
}

function shrinkToFit(scene) {
  const picture = scene.querySelector(".current > .picture");
  shrinkWhile(() => panes().some(overflows) || picture?.clientHeight < PICTURE_SHARE * main.clientHeight, scene);
  const table = picture?.querySelector("table");
  if (!table) return;
  table.style.setProperty("--scale", 1);
  shrinkWhile(() => overflows(picture), table);
}

// A scene is sized for its last step, which has the most words, so that nothing jumps on the way there.
function settle(scene) {
  const last = stepsOf(scene).at(-1);
  scene.removeAttribute("style");
  display(last);
  shrinkToFit(scene);
  const picture = last.querySelector(".picture");
  if (picture) scene.style.setProperty("--settled-height", `${picture.clientHeight}px`);
}

// This scrolls the code alone, and leaves the rest of the page where it is.
function bringIntoView(line) {
  const listing = line?.closest(".listing");
  listing?.scrollTo(0, line.offsetTop - listing.clientHeight / 2);
}

function show(index) {
  current = Math.max(0, Math.min(index, steps.length - 1));
  const step = steps[current];
  const scene = step.parentElement;
  const isNewScene = !scene.classList.contains("current");
  list.selectedIndex = scenes.indexOf(scene);
  place.textContent = step.dataset.place;
  back.disabled = current === 0;
  if (isNewScene) settle(scene);
  display(step);
  shrinkToFit(scene);

  if (isNewScene) panes().forEach((pane) => pane.scrollTo(0, 0));
  bringIntoView(step.querySelector(".listing mark"));
  if (step.classList.contains("answered")) {
    scene.querySelector(".answer").scrollIntoView({ block: "nearest" });
  } else {
    main.scrollTo(0, 0);
  }
  labelNext();
  keepAddress("replaceState");
}

// Next scrolls to the words that are out of view, except between two steps of the picture.
function paneToScroll() {
  const step = steps[current];
  const isBetweenSteps = !step.matches("h2 + .step, .before-answer, .last");
  const words = step.parentElement.querySelector(".words");
  return !isBetweenSteps && words.hasChildNodes() && [main, words].find(hasMoreBelow);
}

function labelNext() {
  next.textContent = paneToScroll() ? "More ↓" : steps[current].dataset.next;
  next.disabled = !paneToScroll() && current === steps.length - 1;
}

function goOn() {
  const pane = paneToScroll();
  if (!pane) return show(current + 1);
  pane.scrollBy(0, 0.8 * pane.clientHeight);
  labelNext();
}

const goBack = () => show(current - 1);

// `#3.2` is scene 3, after two presses.
function keepAddress(method) {
  const scene = steps[current].parentElement;
  try {
    history[method](null, "", `#${scenes.indexOf(scene) + 1}.${stepsOf(scene).indexOf(steps[current])}`);
  } catch {
    // Some frames refuse this, and so does Safari after many presses. The show goes on without it.
  }
}

function followAddress() {
  const [number, press] = location.hash.slice(1).split(".").map(Number);
  const inScene = stepsOf(scenes[number - 1] ?? scenes[0]);
  show(steps.indexOf(inScene[press] ?? inScene[0]));
}

const KEYS = {
  ArrowRight: goOn, ArrowDown: goOn, PageDown: goOn, " ": goOn, Enter: goOn,
  ArrowLeft: goBack, ArrowUp: goBack, PageUp: goBack, Backspace: goBack,
};
let isMovingInList = false;

addEventListener("keydown", (event) => {
  const movesInList = event.target === list && ["ArrowUp", "ArrowDown"].includes(event.key);
  const pressesControl = event.target.matches("a, button, select, summary") && [" ", "Enter"].includes(event.key);
  if (!movesInList) isMovingInList = false;
  if (!KEYS[event.key] || pressesControl || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!movesInList) return KEYS[event.key]();
  jumpTo(list.selectedIndex + (event.key === "ArrowDown" ? 1 : -1));
  isMovingInList = true;
});

// The browser's Back returns from a jump. A run of arrow keys in the list is one jump.
function jumpTo(sceneIndex) {
  if (!scenes[sceneIndex]) return;
  if (!isMovingInList) keepAddress("pushState");
  show(steps.indexOf(stepsOf(scenes[sceneIndex])[0]));
}

// Once the open list has closed, a clicker's keys belong to the slides again.
list.addEventListener("change", () => {
  jumpTo(list.selectedIndex);
  list.blur();
});
list.addEventListener("keyup", (event) => event.key === "Escape" && list.blur());
back.addEventListener("click", goBack);
next.addEventListener("click", goOn);
main.addEventListener("scroll", labelNext, { capture: true });
addEventListener("hashchange", followAddress);
addEventListener("resize", () => {
  settle(steps[current].parentElement);
  show(current);
});

byId("slides").media = "screen";
followAddress();
