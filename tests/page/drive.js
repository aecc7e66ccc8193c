// Is appended to a page of Tour.java, uses it as a reader would, and leaves the verdict in its title.
"use strict";

/** @type {(id: string) => string} */
const textOf = (id) => document.getElementById(id).textContent;
/** @type {(id: string) => void} */
const click = (id) => document.getElementById(id).click();
/** @type {(key: string) => boolean} */
const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
/** @type {(name: string) => string | undefined} */
const stageOf = (name) => [...document.querySelectorAll(".class")].find((row) => row.firstChild.data === name)?.lastChild.textContent;

/** @type {(holds: boolean, what: string) => void} */
function expect(holds, what) {
  if (!holds) throw new Error(`${what}, at "${textOf("sentence")}"`);
}

/** @param {string} words */
function stepTo(words) {
  while (!textOf("sentence").includes(words)) {
    expect(!document.getElementById("next").disabled, `no step says "${words}"`);
    click("next");
  }
}

function tour() {
  expect(textOf("position").startsWith("1 / ") && !textOf("output").includes("printed"), "it opens at the start");
  stepTo("Till must be initialized");
  expect(stageOf("Till") === "initializing", "the class has its stage");
  expect(document.querySelector("#source .current").textContent.includes("new Till()"), "the line is marked");
  expect(textOf("output") === "</script><!-- <i id=injected>printed</i> 中文\n", "the output so far is text");
  expect(textOf("place").includes("<b id=injected>main</b>") && textOf("source").includes("<img src=x"), "names and source are text");
  expect(!document.querySelector("#injected, img"), "no markup came from the program");
  expect(document.querySelector(".loader .loader .loader .class") !== null, "the class hangs under the third loader");
  press("ArrowRight");
  expect(stageOf("Till") === "initialized", "a key steps on");
  click("back");
  expect(stageOf("Till") === "initializing", "going back undoes the step");
  stepTo("unlocked -> biased");
  expect(textOf("locks").includes("biased"), "the lock has its state");
  stepTo("full collection");
  expect(document.querySelectorAll("#heap .space").length === 4, "the heap has its spaces");
  press("End");
  expect(textOf("output").includes("done\n"), "the output is whole at the end");
  const steps = Number(textOf("position").split("/")[1]);
  document.querySelector("#topics .load input").click();
  expect(Number(textOf("position").split("/")[1]) < steps && !document.querySelector("#story .load"), "a topic can be left out");
  press("Home");
  expect(stageOf("Till") === undefined, "the start knows nothing of what follows");
  return document.getElementById("omitted").hidden ? "whole" : "capped";
}

try {
  document.title = `passed, ${tour()}`;
} catch (error) {
  document.title = `failed: ${error.message}`;
}
