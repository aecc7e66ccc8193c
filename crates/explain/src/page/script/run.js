// The recorded run, and what can be looked up in it.

import { byId } from "./dom.js";
/** @import { Moment, Place, Run, Step, View } from "./types.js" */

/** @type {Run} */
export const run = JSON.parse(byId("run").textContent ?? "");

export const sources = new Map(
  run.sources.map((source) => [source.path, { ...source, lines: source.text.trimEnd().split(/\r\n|\r|\n/) }]),
);

const TOPIC_ORDER = ["line", "step", "load", "init", "alloc", "gc", "locks", "threads", "escape"];

/** @type {(topic: string) => number} */
const rankOf = (topic) => (TOPIC_ORDER.includes(topic) ? TOPIC_ORDER.indexOf(topic) : TOPIC_ORDER.length);

/** The topics that this run has. */
export const topics = [...new Set(run.steps.map((step) => step.topic))].sort((a, b) => rankOf(a) - rankOf(b));

/** @type {(holder: {at?: number}) => Place | undefined} */
export const placeOf = (holder) => (holder.at === undefined ? undefined : run.places[holder.at]);

/** @type {(place: Place | undefined) => boolean} */
export const hasSource = (place) => sources.has(place?.source ?? "");

/**
 * The nearest step in a direction whose topic is ticked.
 * @param {View} view
 * @param {number} from The step to start after.
 * @param {1 | -1} direction
 */
export function nextStop(view, from, direction) {
  for (let index = from + direction; index >= 0 && index < run.steps.length; index += direction) {
    if (!view.hidden.has(run.steps[index].topic)) return index;
  }
  return undefined;
}

/** The key of the step's thread in the state. @param {Moment} moment */
export function currentThread({ step, state }) {
  if (step.id !== undefined) return String(step.id);
  return Object.keys(state.threads).find((id) => state.threads[id].name === step.thread);
}

/**
 * A step in words.
 * @param {Step} step
 * @returns {{headline: string, code?: string, details: string[]}}
 */
export function wordsOf(step) {
  if (step.text !== undefined) {
    const [headline, ...details] = step.text.split("\n");
    return { headline, details };
  }
  const printed = step.printed?.at(-1);
  if (printed?.stream === step.topic) {
    const lines = printed.text.trimEnd().split(/\r?\n/);
    const verb = printed.stream === "err" ? "prints on stderr" : "prints";
    return { headline: lines[0] ? `${verb}: ` : `${verb} white space`, code: lines[0], details: lines.slice(1) };
  }
  const place = placeOf(step);
  const code = sources.get(place?.source ?? "")?.lines[(place?.line ?? 0) - 1]?.trim();
  return { headline: `${place?.method}, line ${place?.line ?? "?"}${code ? ": " : ""}`, code, details: [] };
}
