// Holds the view, and draws every panel from it, so that all of them always show one moment.

import { readAddress, writeAddress } from "./address.js";
import { drawArrows } from "./arrows.js";
import { drawClasses } from "./classes.js";
import { connectControls, drawControls } from "./controls.js";
import { byId } from "./dom.js";
import { drawHeap } from "./heap.js";
import { drawLife } from "./life.js";
import { drawLocks } from "./locks.js";
import { drawOutput } from "./output.js";
import { stateAt } from "./replay.js";
import { nextStop, run } from "./run.js";
import { drawSource } from "./source.js";
import { drawStacks } from "./stacks.js";
import { drawSentence, drawStory } from "./story.js";
import { explainTerms } from "./terms.js";
/** @import { View } from "./types.js" */

/** Those that change the others' heights come first, so that each scrolls to the right place. */
const PANELS = [drawSentence, drawLife, drawLocks, drawStacks, drawHeap, drawClasses, drawSource, drawOutput, drawStory];

let view = readAddress();
/** The object under the pointer. @type {?string} */
let pointedAt = null;

const redrawArrows = () => drawArrows(pointedAt ?? view.followed);

/** @param {View} wanted */
function show(wanted) {
  view = wanted;
  pointedAt = null;
  const earlier = stateAt(nextStop(view, view.index, -1) ?? view.index - 1);
  const moment = { view, step: run.steps[view.index], state: stateAt(view.index), earlier };
  for (const draw of PANELS) draw(moment);
  drawControls(view);
  redrawArrows();
}

/** @param {PointerEvent} event */
function onPointerOver({ target }) {
  const name = target instanceof Element ? target.getAttribute("data-follow") : null;
  if (name === pointedAt) return;
  pointedAt = name;
  redrawArrows();
}

function start() {
  document.title = `${run.title} - demitasse`;
  byId("title").textContent = run.title;
  byId("omitted").hidden = run.leftOut.length === 0;
  byId("omitted").textContent = ["The run was longer than a page holds.", ...run.leftOut].join(" ");
  byId("locks-panel").hidden = !run.steps.some((step) => step.patches.some((patch) => patch.locks));
  explainTerms();
  connectControls({
    view: () => view,
    change: (change, isPassing = false) => {
      show({ ...view, ...change });
      writeAddress(view, isPassing);
    },
  });
  window.addEventListener("hashchange", () => show(readAddress()));
  document.addEventListener("pointerover", onPointerOver);
  // Neither event bubbles.
  for (const type of ["scroll", "toggle"]) byId("panels").addEventListener(type, redrawArrows, { capture: true });
  window.addEventListener("resize", redrawArrows);
  show(view);
}

start();
