// The current step in large type, and the list of the steps around it.

import { byId, element, fill, reveal, when } from "./dom.js";
import { nextStop, placeOf, run, wordsOf } from "./run.js";
/** @import { Moment, View } from "./types.js" */

/** The list has this many stops on each side of the current one, so that a long run stays quick. */
const STOPS_AROUND = 60;
const MAX_DETAILS = 40;
const MAX_INDENT = 6;
const MAX_CODE = 300;

/** @type {(code: string | undefined) => HTMLElement | false} */
const codeOf = (code) => !!code && element("code", "", code.length > MAX_CODE ? `${code.slice(0, MAX_CODE)}…` : code);

/** @param {Moment} moment */
export function drawSentence({ step, view }) {
  const { headline, code, details } = wordsOf(step);
  const place = placeOf(step);
  const isThinned = run.thinnedFrom !== null && view.index >= run.thinnedFrom;
  const isLine = step.topic === "line" && step.text === undefined;
  const notes = [
    step.thread !== undefined && `thread "${step.thread}"${isLine ? " is about to run this line" : ""}`,
    place && !isLine && `${place.method}(${place.file ?? "Unknown Source"}${place.line ? `:${place.line}` : ""})`,
    ...details.slice(0, MAX_DETAILS).map((detail) => detail.trim()),
    isThinned && "lines before this step may be left out",
  ];
  byId("now").className = `topic-${step.topic}`;
  byId("topic").textContent = step.topic;
  fill("sentence", [headline, codeOf(code)]);
  byId("place").textContent = notes.filter(Boolean).join("  ·  ");
}

/** @type {(view: View, direction: 1 | -1) => number[]} */
function stopsFrom(view, direction) {
  const stops = [];
  let stop = nextStop(view, view.index, direction);
  while (stop !== undefined && stops.length < STOPS_AROUND) {
    stops.push(stop);
    stop = nextStop(view, stop, direction);
  }
  return stops;
}

/** @type {(index: number, view: View) => HTMLElement} */
function storyLine(index, view) {
  const step = run.steps[index];
  const { headline, code, details } = wordsOf(step);
  const more = details.length > 0 && element("small", "", details.slice(0, MAX_DETAILS).join("\n"));
  const text = element("span", "", headline, codeOf(code), more);
  text.style.setProperty("--depth", String(Math.min(step.depth ?? 0, MAX_INDENT)));
  const className = `topic-${step.topic}` + when(index === view.index, "current") + when(index > view.index, "future");
  const line = element("li", className, element("b", "", step.topic), " ", text);
  line.dataset.step = String(index);
  if (index === view.index) line.setAttribute("aria-current", "step");
  return line;
}

/** @param {Moment} moment */
export function drawStory({ view }) {
  const stops = [...stopsFrom(view, -1).reverse(), view.index, ...stopsFrom(view, 1)];
  fill("story", stops.map((index) => storyLine(index, view)));
  reveal("story", ".current");
}
