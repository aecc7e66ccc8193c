// The buttons, the slider, the topics' boxes and the keys. Each asks for a change of the view.

import { byId, element, grouped } from "./dom.js";
import { nextStop, run, topics } from "./run.js";
import { meaningOf } from "./terms.js";
/** @import { View } from "./types.js" */

/**
 * @typedef {object} Viewer
 * @property {() => View} view
 * @property {(change: Partial<View>, isPassing?: boolean) => void} change
 */

/** Where each button leads, if anywhere. @type {Record<string, (view: View) => number | undefined>} */
const MOVES = {
  first: (view) => nextStop(view, -1, 1) ?? 0,
  back: (view) => nextStop(view, view.index, -1),
  next: (view) => nextStop(view, view.index, 1),
  last: (view) => nextStop(view, run.steps.length, -1) ?? run.steps.length - 1,
};

/** A presenter's clicker sends Page Up and Page Down. */
const KEYS = new Map(
  Object.entries({ Home: "first", ArrowLeft: "back", PageUp: "back", ArrowRight: "next", PageDown: "next", " ": "next", End: "last" }),
);

const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const glossary = /** @type {HTMLDialogElement} */ (byId("glossary"));

/** @param {View} view */
export function drawControls(view) {
  byId("position").textContent = `${view.index + 1} / ${run.steps.length}`;
  slider.value = String(view.index);
  slider.setAttribute("aria-valuetext", `step ${grouped(view.index + 1)} of ${grouped(run.steps.length)}`);
  // A button that is `disabled` would drop the keyboard's focus.
  for (const [id, move] of Object.entries(MOVES)) {
    byId(id).setAttribute("aria-disabled", String((move(view) ?? view.index) === view.index));
  }
  for (const box of byId("topics").querySelectorAll("input")) box.checked = !view.hidden.has(box.value);
}

/** @type {(viewer: Viewer, id: string, isPassing: boolean) => void} */
function moveBy(viewer, id, isPassing) {
  const index = MOVES[id](viewer.view());
  if (index !== undefined) viewer.change({ index }, isPassing);
}

/** @param {Viewer} viewer */
function connectSlider(viewer) {
  let isDragging = false;
  slider.max = String(run.steps.length - 1);
  slider.onchange = () => (isDragging = false);
  slider.oninput = () => {
    const view = viewer.view();
    const wanted = Number(slider.value);
    const direction = wanted < view.index ? -1 : 1;
    viewer.change({ index: nextStop(view, wanted - direction, direction) ?? wanted }, isDragging);
    isDragging = true;
  };
}

/** @param {Viewer} viewer */
function connectTopics(viewer) {
  for (const topic of topics) {
    const box = Object.assign(element("input", ""), { type: "checkbox", value: topic });
    box.onchange = () => {
      const hidden = new Set(viewer.view().hidden);
      if (!hidden.delete(topic)) hidden.add(topic);
      viewer.change({ hidden });
    };
    byId("topics").append(Object.assign(element("label", `topic-${topic}`, box, ` ${topic}`), { title: meaningOf(topic) }));
  }
}

/** @type {(viewer: Viewer, event: KeyboardEvent) => void} */
function onKey(viewer, event) {
  if (glossary.open || event.altKey || event.ctrlKey || event.metaKey) return;
  const isForControl = event.key === " " && event.target instanceof Element && event.target.matches("button, input, summary");
  const move = KEYS.get(event.key);
  if (event.key === "Escape") viewer.change({ followed: null });
  else if (event.key === "?") glossary.showModal();
  else if (move && !isForControl) moveBy(viewer, move, event.repeat);
  else return;
  event.preventDefault();
}

/** @type {(viewer: Viewer, event: MouseEvent) => void} */
function onClick(viewer, event) {
  const target = event.target instanceof Element ? event.target.closest("[data-step], [data-follow]") : null;
  if (!(target instanceof HTMLElement)) return;
  const { step, follow } = target.dataset;
  if (step !== undefined) viewer.change({ index: Number(step) });
  else viewer.change({ followed: follow === viewer.view().followed ? null : follow });
}

function switchTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

/** @param {Viewer} viewer */
export function connectControls(viewer) {
  for (const id of Object.keys(MOVES)) byId(id).onclick = () => moveBy(viewer, id, false);
  connectSlider(viewer);
  connectTopics(viewer);
  byId("unfollow").onclick = () => viewer.change({ followed: null });
  byId("theme").onclick = switchTheme;
  byId("explain").onclick = () => glossary.showModal();
  byId("close").onclick = () => glossary.close();
  document.addEventListener("keydown", (event) => onKey(viewer, event));
  document.addEventListener("click", (event) => onClick(viewer, event));
}
