"use strict";
// Every step is in the page already. This shows one of them, and keeps its place in the address.
const scenes = [...document.querySelectorAll("section")];
const steps = [...document.querySelectorAll(".step")];
const stepsOf = (scene) => [...scene.querySelectorAll(".step")];
const [list, back, next, place] = ["scenes", "back", "next", "place"].map((id) => document.getElementById(id));
let current = 0;

function show(index) {
  current = Math.max(0, Math.min(index, steps.length - 1));
  const step = steps[current];
  const scene = step.parentElement;
  const [number, press] = [scenes.indexOf(scene) + 1, stepsOf(scene).indexOf(step)];
  const isAnswered = step.classList.contains("answered");
  const isNewScene = !scene.classList.contains("current");

  document.querySelectorAll(".current").forEach((element) => element.classList.remove("current"));
  step.classList.add("current");
  scene.classList.add("current");
  scene.classList.toggle("shows-answer", isAnswered);
  list.selectedIndex = number - 1;
  place.textContent = scenes.length > 1 ? `Scene ${number} of ${scenes.length}` : "";
  next.textContent = step.dataset.next;
  back.disabled = current === 0;
  next.disabled = current === steps.length - 1;
  history.replaceState(null, "", `#${number}.${press}`);
  if (isNewScene) document.querySelector("main").scrollTo(0, 0);
  if (isAnswered) scene.querySelector(".answer")?.scrollIntoView({ block: "nearest" });
}

// `#3.2` is scene 3, after two presses.
function followAddress() {
  const [number, press] = location.hash.slice(1).split(".").map(Number);
  const inScene = stepsOf(scenes[number - 1] ?? scenes[0]);
  show(steps.indexOf(inScene[press] ?? inScene[0]));
}

const MOVES = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };
addEventListener("keydown", (event) => {
  const isForControl = event.target === list || (event.key === " " && event.target.tagName === "BUTTON");
  if (!MOVES[event.key] || isForControl || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(current + MOVES[event.key]);
});
back.onclick = () => show(current - 1);
next.onclick = () => show(current + 1);
list.onchange = () => {
  show(steps.indexOf(stepsOf(scenes[list.selectedIndex])[0]));
  list.blur();
};
addEventListener("hashchange", followAddress);
followAddress();
