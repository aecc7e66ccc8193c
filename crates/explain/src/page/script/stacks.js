// Each thread with its state, its PC register and its frames, the innermost on top.

import { element, fill, leftOut, remark, reveal, when } from "./dom.js";
import { currentThread, run } from "./run.js";
import { term } from "./terms.js";
import { valueOf, variablesOf } from "./values.js";
/** @import { Frame, Moment, Thread } from "./types.js" */

/** @type {(frame: Frame, earlier: Frame | undefined, isTop: boolean) => HTMLElement} */
function frameOf(frame, earlier, isTop) {
  const place = run.places[frame.at];
  const position = place.line ? `line ${place.line}` : `pc ${frame.pc}`;
  const where = frame.pc === undefined ? term("native", "badge native") : element("span", "note", position);
  const heading = element("div", "heading", element("b", "", place.method), " ", where);
  if (!frame.locals) return element("div", "card frame unrecorded" + when(isTop, "top"), heading);

  const isSameCall = earlier && run.places[earlier.at].method === place.method;
  const operands = (frame.stack ?? []).map(valueOf);
  return element(
    "div",
    "card frame" + when(isTop, "top"),
    heading,
    variablesOf(frame.locals, isSameCall ? earlier.locals : undefined),
    (isTop || operands.length > 0) &&
      element("div", "operands", term("operand stack", "note"), ...operands, !operands.length && element("span", "note", "(empty)")),
  );
}

/** @param {Frame | undefined} top */
function pcRegister(top) {
  const instruction = top?.instruction ? `: ${top.instruction}` : "";
  return element("p", "pc", term("PC", "note"), " ", element("code", "", `${top?.pc ?? "undefined"}${instruction}`));
}

/** @type {(thread: Thread, earlier: Thread | undefined, isCurrent: boolean) => HTMLElement} */
function threadOf(thread, earlier, isCurrent) {
  const depths = Object.keys(thread.frames).map(Number).reverse();
  const frames = depths.flatMap((depth, index) => [
    index > 0 && leftOut(depths[index - 1] - depth - 1, "frames"),
    frameOf(thread.frames[depth], earlier?.frames[depth], index === 0),
  ]);
  const status = term(thread.status, `badge ${thread.status.toLowerCase()}`);
  return element(
    "div",
    "thread" + when(isCurrent, "running"),
    element("h3", "heading", element("span", "", thread.name), " ", status),
    depths.length > 0 ? pcRegister(thread.frames[depths[0]]) : remark("No frames."),
    ...frames,
  );
}

/** Whether a frame has a local that its class file does not name. @param {Thread} thread */
function hasUnnamedLocal(thread) {
  const locals = Object.values(thread.frames).flatMap((frame) => Object.values(frame.locals ?? {}));
  return locals.some(([name]) => name.startsWith("slot "));
}

/** @param {Moment} moment */
export function drawStacks(moment) {
  const { step, state, earlier, view } = moment;
  const current = currentThread(moment);
  const threads = Object.entries(state.threads).map(([id, thread]) => threadOf(thread, earlier.threads[id], id === current));
  const mayBeStale = step.inferred && run.thinnedFrom !== null && view.index >= run.thinnedFrom;
  fill(
    "stacks",
    [
      mayBeStale && remark("As last recorded, at an earlier step."),
      ...threads,
      leftOut(state.leftOut.threads, "threads"),
      Object.values(state.threads).some(hasUnnamedLocal) && remark("Compile with javac -g to name the locals."),
    ],
    step.topic === "end" ? "No thread is left." : "None of the program's code has run yet.",
  );
  reveal("stacks", ".running .top", ".running");
}
