// One object of the heap, as a card.

import { element, grouped, remark, size, when } from "./dom.js";
import { term } from "./terms.js";
import { differs, isReference, objectButton, valueOf, variableOf, variablesOf } from "./values.js";
/** @import { HeapObject, Moment, Value } from "./types.js" */

/** This many equal elements in a row, or more, are shown once. */
const SHORTEST_RUN = 5;

/**
 * An array's elements, with each long run of equal ones as one.
 * @param {Value[]} elements
 * @param {Value[]} earlier
 */
function runsOf(elements, earlier) {
  const runs = [];
  for (let start = 0; start < elements.length; ) {
    let end = start + 1;
    while (end < elements.length && !differs(elements[end], elements[start])) end++;
    if (end - start < SHORTEST_RUN) end = start + 1;
    const label = end - start > 1 ? `${start}–${end - 1}` : String(start);
    runs.push({ label, value: elements[start], changed: differs(elements.slice(start, end), earlier.slice(start, end)) });
    start = end;
  }
  return runs;
}

/** @type {(array: HeapObject, earlier: HeapObject | undefined) => HTMLElement} */
function elementsOf(array, earlier) {
  const elements = Object.values(array.elements ?? {});
  const runs = runsOf(elements, Object.values(earlier?.elements ?? array.elements ?? {}));
  const missing = (array.length ?? 0) - elements.length;
  const rest = missing > 0 && remark(`… ${grouped(missing)} more`);
  // A reference has a row to itself, from which its arrow can leave.
  if (elements.some(isReference)) {
    return element("div", "variables", ...runs.map((each) => variableOf(`[${each.label}]`, each.value, each.changed)), rest);
  }
  const cells = runs.map((each) =>
    element("div", "cell" + when(each.changed, "changed"), element("span", "name", each.label), valueOf(each.value)),
  );
  return element("div", "cells", ...cells, rest);
}

/**
 * @param {string} key The object's key in the state.
 * @param {Moment} moment
 * @param {boolean} isBrief Whether to show only its name.
 */
export function objectCard(key, { step, state, earlier }, isBrief) {
  const object = state.objects[key];
  const before = earlier.objects[key];
  const name = objectButton(object.name, "title");
  const className = "card object" + when(object.unreachable, "unreachable") + when(step.object === object.name, "current");
  const card = element("div", className + when(isBrief, "brief") + when(before?.region !== object.region, "arrived"));
  card.dataset.object = object.name;
  if (isBrief) {
    card.append(name);
    return card;
  }
  const length = object.length === undefined ? "" : `length ${grouped(object.length)}, `;
  const facts = element(
    "span",
    "facts",
    object.unreachable && term("unreachable", "badge"),
    state.locks[key]?.owner !== undefined && term("lock", "badge heavyweight", "locked"),
    object.region === "tlab" && term("TLAB", "badge"),
    object.region === "survivor" && term("age", "badge", `age ${object.age ?? 0}`),
    element("span", "note", length + size(object.size)),
  );
  facts.lastElementChild?.setAttribute("title", object.class);
  const text = object.text !== undefined && element("span", "value text", JSON.stringify(object.text));
  card.append(element("div", "heading", name, " ", text, " ", facts));
  const contents = object.elements ? elementsOf(object, before) : object.fields && variablesOf(object.fields, before?.fields);
  if (contents) card.append(contents);
  return card;
}
