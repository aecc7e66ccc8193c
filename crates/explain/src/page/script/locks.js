// Each lock that has been used: who holds it, who wants it, and its mark word field by field.

import { element, fill, reveal, when } from "./dom.js";
import { term } from "./terms.js";
import { differs, objectButton } from "./values.js";
/** @import { Lock, Moment } from "./types.js" */

/** @type {(name: string, width: number, value: number) => string} */
function bitsOf(name, width, value) {
  if (name === "hash" && value > 0) return `0x${value.toString(16)}`;
  return width <= 2 ? value.toString(2).padStart(width, "0") : String(value);
}

/** @type {(lock: Lock, earlier: Lock | undefined) => HTMLElement} */
function markWord(lock, earlier) {
  const before = new Map(Object.values((earlier ?? lock).mark).map(([name, , value]) => [name, value]));
  const fields = Object.values(lock.mark).map(([name, width, value]) => {
    const label = term(name === "gc" ? "gc bits" : name, "name", name);
    label.title = `${width} bits. ${label.title}`;
    const className = "cell" + when(before.get(name) !== value, "changed");
    return element("div", className, label, element("span", "value", bitsOf(name, width, value)));
  });
  return element("div", "mark", term("mark word", "note"), element("div", "cells", ...fields));
}

/** Who holds a lock, in words. @param {Lock} lock */
export function holderOf(lock) {
  if (lock.owner !== undefined) return `held by "${lock.owner}", count ${lock.count}`;
  return lock.biasedTo === undefined ? "not held" : `not held, reserved for "${lock.biasedTo}"`;
}

/** @type {(name: string, threads: string[]) => HTMLElement | false} */
const queueOf = (name, threads) => threads.length > 0 && element("p", name, term(name, "note"), ` "${threads.join('", "')}"`);

/** @param {Moment} moment */
export function drawLocks({ step, state, earlier }) {
  const cards = Object.entries(state.locks).map(([key, lock]) => {
    const before = earlier.locks[key];
    return element(
      "div",
      "card lock" + when(step.topic === "locks" && step.object === lock.object, "current"),
      element("div", "heading", objectButton(lock.object, "title"), " ", term(lock.state, `badge ${lock.state}`)),
      element("p", "holder" + when(before && differs(holderOf(before), holderOf(lock)), "changed"), holderOf(lock)),
      queueOf("entering", lock.entering),
      queueOf("waiting", lock.waiting),
      markWord(lock, before),
    );
  });
  fill("locks", cards, "No lock has been used.");
  reveal("locks", ".current", ".changed");
}
