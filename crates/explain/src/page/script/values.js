// Values and variables, as frames, objects and classes all show them.

import { element, when } from "./dom.js";
/** @import { Value, Variables } from "./types.js" */

/** A button that follows an object's life. @type {(name: string, className: string) => HTMLElement} */
export function objectButton(name, className) {
  const button = element("button", className, name);
  button.dataset.follow = name;
  button.title = `Follow ${name}`;
  return button;
}

/** @type {(value: Value) => boolean} */
export const isReference = (value) => Array.isArray(value);

/** @type {(one: unknown, other: unknown) => boolean} */
export const differs = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

/** A value. An arrow starts at each reference. @param {Value} value */
export function valueOf(value) {
  if (typeof value === "string") return element("span", "value", value);
  const [name, text] = value;
  const quoted = text !== undefined && element("span", "text", `${JSON.stringify(text)} `);
  return element("span", "value", quoted, objectButton(name, "reference"));
}

/** @type {(name: string, value: Value, changed: boolean) => HTMLElement} */
export function variableOf(name, value, changed) {
  const className = "variable" + when(isReference(value), "points") + when(changed, "changed");
  return element("div", className, element("span", "name", name), " ", valueOf(value));
}

/**
 * @param {Variables} variables
 * @param {Variables | undefined} earlier Their values a stop ago, if their owner was there.
 */
export function variablesOf(variables, earlier) {
  const before = new Map(Object.values(earlier ?? variables));
  const rows = Object.values(variables).map(([name, value]) => variableOf(name, value, differs(before.get(name), value)));
  return rows.length > 0 && element("div", "variables", ...rows);
}
