// The data areas at any step. They are a function of the steps up to it, so going back is as simple as going on.

import { run } from "./run.js";
/** @import { Patch, State } from "./types.js" */

/** A copy of the state is kept every so many steps, so that no step is far from one. */
const STRIDE = 200;

/** `checkpoints[n]` is the state before step `n * STRIDE`. They are made as the reader gets there. */
const checkpoints = [run.start];

/**
 * Applies a JSON merge patch (RFC 7386) in place.
 * @param {Patch} target
 * @param {Patch} patch
 */
export function merge(target, patch) {
  for (const key in patch) {
    const change = patch[key];
    if (change === null) delete target[key];
    else if (typeof change === "object" && !Array.isArray(change)) merge((target[key] ??= {}), change);
    else target[key] = change;
  }
}

/**
 * The state after a step; for -1, before the first.
 * @param {number} index
 * @returns {State}
 */
export function stateAt(index) {
  const nearest = Math.min(Math.floor((index + 1) / STRIDE), checkpoints.length - 1);
  const state = structuredClone(checkpoints[nearest]);
  for (let next = nearest * STRIDE; next <= index; next++) {
    for (const patch of run.steps[next].patches) merge(state, patch);
    if (next + 1 === checkpoints.length * STRIDE) checkpoints.push(structuredClone(state));
  }
  return state;
}
