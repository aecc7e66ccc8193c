// The heap's spaces, each with how full it is and the program's objects in it.

import { element, fill, leftOut, remark, reveal, size } from "./dom.js";
import { objectCard } from "./objects.js";
import { meaningOf, term } from "./terms.js";
import { objectButton } from "./values.js";
/** @import { Moment, Space } from "./types.js" */

/** @type {[Space, string][]} */
const SPACES = [["eden", "Eden"], ["survivor", "Survivor"], ["old", "Old"], ["large", "Large"]];
/** Where a space has more unreachable objects than this, they show only their names. */
const GARBAGE_IN_FULL = 4;
const MAX_GARBAGE_NAMED = 12;

/** @type {(space: Space, moment: Moment) => HTMLElement} */
function barOf(space, { step, state }) {
  const { used, capacity } = state.heap[space];
  // The large space has no size of its own: it takes from what the old space may use.
  const scale = space === "large" ? used + state.heap.old.capacity : capacity;
  /** @type {(className: string, bytes: number) => HTMLElement} */
  const level = (className, bytes) => {
    const part = element("div", className);
    part.style.width = bytes && scale ? `max(2px, ${(100 * bytes) / scale}%)` : "0";
    return part;
  };
  return element("div", "bar", level("before", step.before?.[space].used ?? 0), level("used", used));
}

/** @type {(space: Space, moment: Moment) => (HTMLElement | false)[]} */
function objectsIn(space, moment) {
  const { objects } = moment.state;
  const keys = Object.keys(objects).filter((key) => objects[key].region.replace("tlab", "eden") === space);
  const singledOut = [moment.step.object, moment.view.followed];
  const garbage = keys.filter((key) => objects[key].unreachable && !singledOut.includes(objects[key].name));
  const brief = garbage.length > GARBAGE_IN_FULL ? garbage : [];
  const named = brief.slice(-MAX_GARBAGE_NAMED).map((key) => objectCard(key, moment, true));
  return [
    ...keys.filter((key) => !brief.includes(key)).map((key) => objectCard(key, moment, false)),
    brief.length > 0 && element("div", "garbage", remark(`${brief.length} unreachable${brief.length > named.length ? ", the latest" : ""}:`), ...named),
  ];
}

/** @type {(space: Space, name: string, moment: Moment) => HTMLElement} */
function gaugeOf(space, name, moment) {
  const { used, capacity } = moment.state.heap[space];
  const isMeasured = moment.state.heap.eden.capacity > 0;
  const figures = isMeasured && element("span", "note", space === "large" ? size(used) : `${size(used)} / ${size(capacity)}`);
  const gauge = element("div", "gauge", element("div", "heading", term(name), " ", figures), barOf(space, moment));
  gauge.dataset.space = space;
  return gauge;
}

/** @type {(space: Space, name: string, moment: Moment) => HTMLElement} */
function spaceOf(space, name, moment) {
  const heading = element("h3", "", name, " ", element("span", "hint", meaningOf(name)));
  const made = element("div", "space", heading, ...objectsIn(space, moment));
  made.dataset.space = space;
  return made;
}

/** @param {string[]} names */
function freedList(names) {
  const latest = names.slice(-MAX_GARBAGE_NAMED).map((name) => objectButton(name, "title"));
  return element("div", "garbage freed", remark(`${names.length} just freed${names.length > latest.length ? ", the latest" : ""}:`), ...latest);
}

/** @param {Moment} moment */
export function drawHeap(moment) {
  const { step, state, view } = moment;
  fill("gauges", SPACES.map(([space, name]) => gaugeOf(space, name, moment)));
  const spaces = SPACES.map(([space, name]) => spaceOf(space, name, moment));
  fill("heap", [step.freed && freedList(step.freed), ...spaces, leftOut(state.leftOut.objects, "objects")]);
  const followed = `[data-object="${CSS.escape(view.followed ?? "")}"]`;
  reveal("heap", followed, ".current", ".changed", ".freed", ".arrived");
}
