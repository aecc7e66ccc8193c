// What the program has written up to the current step. If several threads write, each part is under its thread.

import { byId, element, fill, leftOut, when } from "./dom.js";
import { run } from "./run.js";
/** @import { Moment, Piece } from "./types.js" */

/** The panel has the latest parts, up to this many, so that a long run stays quick. */
const MAX_PARTS = 400;

const pieces = run.steps.flatMap((step, index) => (step.printed ?? []).map((piece) => ({ ...piece, index })));
const hasSeveralWriters = pieces.some((piece) => piece.thread !== pieces[0].thread);

/**
 * The pieces up to a step, with those joined that look the same.
 * @param {number} index
 */
function partsUpTo(index) {
  /** @type {(Piece & {isNew: boolean})[]} */
  const parts = [];
  for (const piece of pieces) {
    if (piece.index > index) break;
    const last = parts.at(-1);
    const isNew = piece.index === index;
    if (last?.thread === piece.thread && last.stream === piece.stream && last.isNew === isNew) last.text += piece.text;
    else parts.push({ ...piece, isNew });
  }
  return parts;
}

/** @param {Moment} moment */
export function drawOutput({ view }) {
  const parts = partsUpTo(view.index);
  /** @type {{thread: string, text: HTMLElement}[]} */
  const turns = [];
  for (const { thread, stream, text, isNew } of parts.slice(-MAX_PARTS)) {
    if (turns.at(-1)?.thread !== thread) turns.push({ thread, text: element("pre", "") });
    turns.at(-1)?.text.append(element("span", stream + when(isNew, "current"), text));
  }
  const rows = turns.map(({ thread, text }) => element("div", "turn", hasSeveralWriters && element("b", "", thread), text));
  fill("output", [leftOut(parts.length - MAX_PARTS, "earlier parts"), ...rows], "Nothing yet.");
  byId("output").scrollTop = byId("output").scrollHeight;
}
