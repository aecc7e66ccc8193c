// The method area: the tree of loaders, each with its classes, and the string table.

import { byId, element, fill, leftOut, reveal, size, when } from "./dom.js";
import { term } from "./terms.js";
import { valueOf, variablesOf } from "./values.js";
/** @import { LoadedClass, Moment } from "./types.js" */

/** The keys of the classes whose constants the reader has opened. @type {Set<string>} */
const openPools = new Set();

/** @type {(key: string, loaded: LoadedClass, earlier: LoadedClass | undefined) => HTMLElement | false} */
function poolOf(key, loaded, earlier) {
  const constants = Object.entries(loaded.constants);
  if (constants.length === 0) return false;
  const rows = constants.map(([index, { text, resolved }]) => {
    const isNew = resolved && earlier?.constants[index]?.resolved === false;
    const className = when(resolved, "resolved") + when(isNew, "changed");
    return element("li", className, element("span", "name", `#${index}`), ` ${text}`, !resolved && element("i", "", " (not resolved)"));
  });
  const resolved = constants.filter(([, constant]) => constant.resolved).length;
  const summary = element("summary", "", term("constants", "", `${resolved} of ${constants.length} constants resolved`));
  const pool = element("details", "pool", summary, element("ul", "", ...rows), leftOut(loaded.constantsLeftOut, "constants"));
  pool.open = openPools.has(key);
  summary.onclick = () => (pool.open ? openPools.delete(key) : openPools.add(key));
  return pool;
}

/** @type {(key: string, moment: Moment) => HTMLElement} */
function classCard(key, { step, state, earlier }) {
  const loaded = state.classes[key];
  const before = earlier.classes[key];
  const stage = term(loaded.stage, `badge ${loaded.stage.replace(" ", "-")}`);
  const facts = element("span", "facts", stage, loaded.size > 0 && element("span", "note", size(loaded.size)));
  return element(
    "div",
    "card class" + when(String(step.class) === key, "current"),
    element("div", "heading", element("b", "", loaded.name), " ", facts),
    variablesOf(loaded.statics, before?.statics),
    poolOf(key, loaded, before),
  );
}

/** @type {(id: string, moment: Moment) => HTMLElement} */
function loaderOf(id, moment) {
  const { loaders, classes } = moment.state;
  const own = Object.keys(classes).filter((key) => String(classes[key].loader) === id);
  const children = Object.keys(loaders).filter((child) => String(loaders[child].parent) === id);
  return element(
    "div",
    "loader",
    element("h3", "", term("loader", "note"), ` ${loaders[id].name}`),
    ...own.map((key) => classCard(key, moment)),
    ...children.map((child) => loaderOf(child, moment)),
  );
}

/** @param {Moment} moment */
function stringTable({ state, earlier }) {
  const rows = Object.entries(state.strings).map(([key, string]) =>
    element("div", "variable points" + when(!earlier.strings[key], "changed"), valueOf(string)),
  );
  const table = element("div", "card strings", element("div", "variables", ...rows), leftOut(state.leftOut.strings, "strings"));
  return rows.length > 0 && element("div", "table", element("h3", "", term("string table", "", "String table")), table);
}

/** @param {Moment} moment */
export function drawClasses(moment) {
  const { loaders, methodArea, leftOut: missing } = moment.state;
  const roots = Object.keys(loaders).filter((id) => loaders[id].parent === undefined);
  const trees = roots.map((id) => loaderOf(id, moment));
  fill("classes", [...trees, leftOut(missing.classes, "classes"), stringTable(moment)], "None of the program's classes is loaded.");
  const limit = methodArea.limit ? ` of ${size(methodArea.limit)}` : "";
  byId("area-size").textContent = methodArea.used ? size(methodArea.used) + limit : "";
  reveal("classes", ".current", ".changed");
}
