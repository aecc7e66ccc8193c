// The source file that the current thread is in, with its line marked, and its callers' lines more faintly.

import { byId, element, fill, reveal } from "./dom.js";
import { currentThread, hasSource, placeOf, run, sources } from "./run.js";
/** @import { Moment } from "./types.js" */

/** The path of the file in the panel, which is drawn again only for another. @type {string | undefined} */
let drawnPath;

/** @param {string} path */
function drawFile(path) {
  const source = sources.get(path);
  const lines = (source?.lines ?? []).map((text, index) => {
    const line = element("div", "", text.trimStart());
    const indent = text.slice(0, text.length - text.trimStart().length).replaceAll("\t", "    ");
    line.style.setProperty("--indent", String(indent.length));
    line.dataset.line = String(index + 1);
    return line;
  });
  fill("source", lines, "No source file was found. Name its folder with --explain-source.");
  byId("file").textContent = path;
  byId("source-note").textContent = source?.note ?? "";
  byId("source-note").hidden = !source?.note;
  drawnPath = path;
}

/** The file of the nearest step that has one, looking back first. @param {number} index */
function nearestPath(index) {
  const earlier = run.steps.findLast((step, each) => each <= index && hasSource(placeOf(step)));
  return (earlier ? placeOf(earlier) : run.places.find(hasSource))?.source ?? "";
}

/** @param {Moment} moment */
export function drawSource(moment) {
  const frames = Object.values(moment.state.threads[currentThread(moment) ?? ""]?.frames ?? {});
  const callers = frames.reverse().map(placeOf).filter(hasSource);
  const own = placeOf(moment.step);
  // In the library's code, the line that called it is the one to show.
  const current = hasSource(own) ? own : own && callers[0];
  const path = current?.source ?? nearestPath(moment.view.index);
  if (path !== drawnPath) drawFile(path);

  const panel = byId("source");
  for (const line of panel.querySelectorAll(".current, .caller")) line.className = "";
  for (const place of [...callers, current].filter((place) => place?.source === path)) {
    const line = panel.querySelector(`[data-line="${place?.line}"]`);
    if (line) line.className = place === current ? "current" : "caller";
  }
  reveal("source", ".current");
}
