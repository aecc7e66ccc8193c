// Replays a run. The panels at a step are a function of the entries up to it, so going back is as
// simple as going on. Whatever comes from the program goes into text nodes only.
"use strict";

/** @typedef {{event: string, topic: string, text: ?string, [member: string]: any}} Entry */

/** @type {(id: string) => HTMLElement} */
const byId = (id) => document.getElementById(id);
const run = JSON.parse(byId("run").textContent);
/** @type {Entry[]} */
const entries = run.entries;
const sources = new Map(Object.entries(run.sources));
const topics = new Set(entries.filter((entry) => entry.text).map((entry) => entry.topic));

/** The story is drawn this many steps around the current one, so that a long run stays quick. */
const WINDOW = 150;
const STAGES = { load: "loaded", verify: "verified", prepare: "prepared", "init-start": "initializing", "init-end": "initialized", unload: "unloaded" };
const SPACES = { eden: "Eden", survivor: "Survivor", old: "Old", large: "Large" };

/** The indexes of the entries to stop at. @type {number[]} */
let steps = [];
let position = 0;

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** Fills a panel, and scrolls to its current part. @type {(id: string, children: Node[], ifEmpty: string) => void} */
function fill(id, children, ifEmpty) {
  const panel = byId(id);
  const content = document.createDocumentFragment();
  for (const child of children.length ? children : [element("p", "empty", ifEmpty)]) content.append(child);
  panel.replaceChildren(content);
  const current = [...panel.querySelectorAll(".current")].pop();
  if (current) panel.scrollTop = current.offsetTop + (current.offsetHeight - panel.clientHeight) / 2;
}

/** @type {(isCurrent: boolean) => string} */
const mark = (isCurrent) => (isCurrent ? " current" : "");

/** @type {(bytes: number) => string} */
function size(bytes) {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1 << 20 ? `${Math.round(bytes / 1024)} KiB` : `${+(bytes / (1 << 20)).toFixed(1)} MiB`;
}

/** What the VM looked like after the entry at `index`, and the silent ones that follow it. @param {number} index */
function stateAt(index) {
  const state = { classes: new Map(), loaders: new Set([0]), locks: new Map(), output: [], heap: null, frame: null, place: null };
  for (let i = 0; i < entries.length && (i <= index || !entries[i].text); i++) {
    const entry = entries[i];
    if ("loader_id" in entry) state.loaders.add(entry.loader_id);
    if (entry.event in STAGES) {
      const stage = entry.error ? "erroneous" : STAGES[entry.event];
      state.classes.set(`${entry.loader_id} ${entry.class}`, { ...entry, stage });
    }
    if (entry.event === "lock") state.locks.set(entry.object, entry);
    // A collection moves objects, so their addresses no longer tell them apart.
    if (entry.event === "gc") state.locks.clear();
    if (entry.event === "output") state.output.push(entry);
    if (entry.event === "step") state.frame = entry;
    if (entry.heap) state.heap = entry.heap;
    if (entry.where === "large" && state.heap) state.heap = { ...state.heap, large: { used: state.heap.large.used + entry.size } };
    if (sources.has(entry.file) && i <= index) state.place = entry;
  }
  return state;
}

/** @param {Entry} now */
function drawSentence(now) {
  const [first, ...details] = now.text.trimEnd().split("\n");
  const isOutput = now.event === "output";
  byId("now").className = now.topic;
  byId("sentence").textContent = isOutput ? `The program prints${now.topic === "err" ? " on stderr" : ""}: ${first}` : first;
  const notes = [`thread "${now.thread}"`, now.at, ...(details.length < 3 && !isOutput ? details : [])];
  byId("place").textContent = notes.filter(Boolean).join("  ·  ");
}

function drawStory() {
  const start = Math.max(0, position - WINDOW);
  const lines = steps.slice(start, position + WINDOW).map((index, offset) => {
    const entry = entries[index];
    const [first, ...details] = entry.text.trimEnd().split("\n");
    const text = element("span", "", first, element("small", "", details.slice(0, 40).join("\n")));
    text.style.setProperty("--depth", Math.min(entry.depth ?? 0, 8));
    const line = element("li", entry.topic + mark(start + offset === position), element("b", "", entry.topic), text);
    line.classList.toggle("future", start + offset > position);
    line.onclick = () => show(start + offset);
    return line;
  });
  fill("story", lines, "Nothing to show.");
}

/** @type {(place: ?Entry, now: ?Entry) => void} */
function drawSource(place, now) {
  const file = place?.file ?? entries.find((entry) => sources.has(entry.file))?.file;
  byId("file").textContent = file ?? "";
  const lines = (sources.get(file)?.trimEnd().split(/\r\n|\r|\n/) ?? []).map((text, i) => {
    const line = element("div", mark(place === now && place?.line === i + 1), text);
    line.dataset.line = i + 1;
    return line;
  });
  const scrolled = byId("source").scrollTop;
  fill("source", lines, "No source file was found. Name its folder with --explain-source.");
  if (place !== now) byId("source").scrollTop = scrolled;
}

/** @type {(state: ReturnType<stateAt>, now: ?Entry) => void} */
function drawClasses(state, now) {
  const loaders = new Map([[0, { name: "bootstrap" }], ...run.loaders.map((loader) => [loader.id, loader])]);
  const nodes = new Map();
  /** A loader's node, which is put under its parent's when first needed. @param {number} id */
  const nodeOf = (id) => {
    if (!nodes.has(id)) {
      const loader = loaders.get(id) ?? { name: `loader ${id}`, parent: 0 };
      const isCurrent = now?.topic === "load" && now.loader_id === id;
      nodes.set(id, element("div", "loader", element("b", mark(isCurrent), loader.name), element("div", "")));
      if (id !== 0) nodeOf(loader.parent).append(nodes.get(id));
    }
    return nodes.get(id);
  };
  state.loaders.forEach(nodeOf);
  for (const each of state.classes.values()) {
    const isCurrent = ["load", "init"].includes(now?.topic) && now.class === each.class && now.loader_id === each.loader_id;
    const row = element("div", "class" + mark(isCurrent), each.class, element("span", `badge ${each.stage}`, each.stage));
    nodeOf(each.loader_id).children[1].append(row);
  }
  fill("classes", [nodeOf(0)], "");
}

/** @type {(heap: ?Object<string, {used: number, capacity: number}>, now: ?Entry) => void} */
function drawHeap(heap, now) {
  const target = now?.event === "tlab" || now?.where === "tlab" ? "eden" : now?.where;
  const rows = Object.entries(heap ?? {}).map(([space, { used, capacity }]) => {
    // The large space has no size of its own: it takes from what the old space may use.
    const scale = space === "large" ? used + heap.old.capacity : capacity;
    const [before, level] = [now?.before?.[space].used ?? 0, used].map((bytes, i) => {
      const part = element("div", i ? "" : "before");
      part.style.width = bytes ? `max(2px, ${(100 * bytes) / scale}%)` : "0";
      return part;
    });
    const figures = element("span", "", space === "large" ? size(used) : `${size(used)} of ${size(capacity)}`);
    return element("div", "space" + mark(space === target), element("span", "", SPACES[space]), element("div", "bar", before, level), figures);
  });
  fill("heap", rows, "Not measured yet.");
}

/** @type {(locks: Map<string, Entry>, now: ?Entry) => void} */
function drawLocks(locks, now) {
  const rows = [...locks.values()].map((lock) => {
    const badge = element("span", `badge ${lock.to}`, lock.to);
    return element("div", "lock" + mark(lock === now), `${lock.class} at ${lock.object}`, badge, element("code", "", `mark word ${lock.mark_after}`));
  });
  fill("locks", rows, "No lock has been used.");
}

/** @type {(frame: ?Entry, now: ?Entry) => void} */
function drawFrame(frame, now) {
  byId("frame").classList.toggle("past", frame !== now);
  /** @type {(name: string, values: (?string)[]) => HTMLElement} */
  const slots = (name, values) => element("div", "slots", element("b", "", name), ...values.map((value) => element("code", "", value ?? "-")));
  const rows = frame && [slots("PC", [`${frame.pc}: ${frame.instruction}`]), slots("locals", frame.locals), slots("stack", frame.stack)];
  fill("frame", rows ?? [], "No stepped method has run.");
}

/** @param {number} wanted */
function show(wanted) {
  position = Math.max(0, Math.min(wanted, steps.length - 1));
  const now = entries[steps[position]];
  const state = stateAt(steps[position] ?? entries.length);
  if (now) drawSentence(now);
  drawStory();
  drawSource(state.place, now);
  fill("output", state.output.map((entry) => element("span", entry.topic + mark(entry === now), entry.text)), "Nothing yet.");
  byId("output").scrollTop = byId("output").scrollHeight;
  drawClasses(state, now);
  drawHeap(state.heap, now);
  drawLocks(state.locks, now);
  drawFrame(state.frame, now);
  byId("position").textContent = `${now ? position + 1 : 0} / ${steps.length}`;
  Object.assign(byId("slider"), { max: steps.length - 1, value: position });
  byId("first").disabled = byId("back").disabled = position === 0;
  byId("next").disabled = byId("last").disabled = position >= steps.length - 1;
}

/** Chooses the steps by the ticked topics, and stays as near as it can to the current one. */
function chooseSteps() {
  const index = steps[position] ?? 0;
  steps = [...entries.keys()].filter((i) => entries[i].text && topics.has(entries[i].topic));
  show(steps.findLastIndex((i) => i <= index));
}

function start() {
  document.title = `${run.title} - demitasse`;
  byId("title").textContent = run.title;
  for (const topic of topics) {
    const box = Object.assign(element("input", ""), { type: "checkbox", checked: true });
    box.onchange = () => {
      if (!topics.delete(topic)) topics.add(topic);
      chooseSteps();
    };
    byId("topics").append(element("label", topic, box, ` ${topic}`));
  }
  byId("frame-panel").hidden = !topics.has("step");
  byId("classes-panel").hidden = !topics.has("load") && !topics.has("init");
  byId("locks-panel").hidden = !topics.has("locks");
  byId("heap-panel").hidden = !entries.some((entry) => entry.heap);
  byId("omitted").hidden = !run.omitted_events && !run.omitted_output;
  byId("omitted").textContent = `The run was longer than a page holds: ${run.omitted_events} later events and ${run.omitted_output} bytes of output are left out.`;

  const moves = { first: () => show(0), back: () => show(position - 1), next: () => show(position + 1), last: () => show(Infinity) };
  for (const [id, move] of Object.entries(moves)) byId(id).onclick = move;
  byId("slider").oninput = (event) => show(Number(event.target.value));
  // A presenter's clicker sends Page Up and Page Down.
  const keys = { Home: "first", ArrowLeft: "back", PageUp: "back", ArrowRight: "next", PageDown: "next", " ": "next", End: "last" };
  document.onkeydown = (event) => {
    const isForControl = event.key === " " && event.target !== document.body;
    if (event.key in keys && !isForControl && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      moves[keys[event.key]]();
    }
  };
  chooseSteps();
  // `page.html#12` opens at step 12.
  window.onhashchange = () => show((Number(location.hash.slice(1)) || 1) - 1);
  window.onhashchange();
}

start();
