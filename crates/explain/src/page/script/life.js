// The life of the object that the reader follows: each step at which it was made, moved, locked, dropped or freed.

import { byId, element, fill, leftOut, reveal, when } from "./dom.js";
import { holderOf } from "./locks.js";
import { merge } from "./replay.js";
import { run } from "./run.js";
/** @import { HeapObject, Lock, Moment, Step } from "./types.js" */

/** @typedef {{index: number, text: string}} Milestone */

/** The strip has this many milestones on each side of the current step. */
const MILESTONES_AROUND = 30;
const REGIONS = { tlab: "a TLAB", eden: "Eden", survivor: "the survivor space", old: "the old space", large: "the large space" };

/** @type {Map<string, Milestone[]>} */
const lives = new Map();

/** The key under which the states hold an object. @param {string} name */
function keyOf(name) {
  for (const patch of run.steps.flatMap((step) => step.patches)) {
    const key = Object.keys(patch.objects ?? {}).find((key) => patch.objects[key]?.name === name);
    if (key !== undefined) return key;
  }
  return "";
}

/**
 * What a step did to an object that is in the heap after it.
 * @param {HeapObject} now
 * @param {HeapObject | undefined} last As it was last seen.
 * @param {Step} step
 */
function changesOf(now, last, step) {
  const changes = [];
  if (!last) changes.push(`${step.topic === "alloc" && step.object === now.name ? "allocated" : "first seen"} in ${REGIONS[now.region]}`);
  else if (now.region === "old" && last.region !== "old") changes.push("promoted to the old space");
  else if (now.region === "survivor" && now.age !== last.age) changes.push(`copied to the survivor space, age ${now.age}`);
  else if (now.region !== last.region) changes.push(`moved to ${REGIONS[now.region]}`);
  if (now.unreachable && !last?.unreachable) changes.push("unreachable");
  if (!now.unreachable && last?.unreachable) changes.push("reachable again");
  return changes;
}

/** Replays the run for one object alone. @param {string} name */
function lifeOf(name) {
  const key = keyOf(name);
  /** @type {{object?: HeapObject, lock?: Lock}} */
  const now = {};
  /** @type {HeapObject | undefined} */
  let last;
  let lastLock = "";
  return run.steps.flatMap((step, index) => {
    for (const { objects, locks } of step.patches) {
      if (objects && key in objects) merge(now, { object: objects[key] });
      if (locks && key in locks) merge(now, { lock: locks[key] });
    }
    // A class's layout is told just before its first instance, which is in the heap by then.
    const following = run.steps[index + 1];
    if (!last && following?.topic === "alloc" && following.object === name) return [];
    const texts = now.object ? changesOf(now.object, last, step) : [];
    if (now.object) last = { ...now.object };
    const lock = now.lock ? `${now.lock.state}: ${holderOf(now.lock)}` : lastLock;
    if (lock !== lastLock) texts.push(lock);
    lastLock = lock;
    if (step.freed?.includes(name)) texts.push("freed");
    return texts.map((text) => ({ index, text }));
  });
}

/** @param {Moment} moment */
export function drawLife({ view }) {
  byId("following").hidden = view.followed === null;
  if (view.followed === null) return;
  const life = lives.get(view.followed) ?? lifeOf(view.followed);
  lives.set(view.followed, life);
  const reached = life.findLastIndex((milestone) => milestone.index <= view.index);
  const start = Math.max(0, reached - MILESTONES_AROUND);
  const shown = life.slice(start, reached + MILESTONES_AROUND);
  const buttons = shown.map(({ index, text }, offset) => {
    const className = when(start + offset === reached, "current") + when(index > view.index, "future");
    const button = element("button", className, element("span", "note", String(index + 1)), ` ${text}`);
    button.dataset.step = String(index);
    return button;
  });
  byId("followed").textContent = view.followed;
  const later = life.length - start - shown.length;
  fill("life", [leftOut(start, "earlier"), ...buttons, leftOut(later, "later")], "The page has no record of it.");
  reveal("life", ".current");
}
