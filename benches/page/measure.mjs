#!/usr/bin/env node
// Measures a page of more than 10,000 steps: its size, and how long each browser takes to open it and to step.
// Usage: benches/page/measure.mjs [VM], after tests/setup. Each time is the median of five.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launch } from "../../tests/page/browser.js";

const RUNS = 5;
const here = fileURLToPath(new URL(".", import.meta.url));
const vm = resolve(process.argv[2] ?? join(here, "../../target/release/demitasse"));

function record(folder) {
  const page = join(folder, "steps.html");
  execFileSync("javac", ["-g", "-d", folder, join(here, "Steps.java")]);
  execFileSync(vm, ["--embedded", "--explain-html", page, "--explain-source", here, "-cp", folder, "Steps"]);
  return page;
}

/** Runs in the page. The milliseconds from the start of navigation until the page is painted, and of a step back. */
async function measure() {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  await painted();
  const open = performance.now();
  document.getElementById("back").click();
  await painted();
  return { open, step: performance.now() - open };
}

async function medians(tab, address) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await tab.goto("about:blank");
    await tab.goto(address);
    times.push(await tab.evaluate(measure));
  }
  const median = (name) => Math.round(times.map((each) => each[name]).sort((a, b) => a - b)[RUNS >> 1]);
  return { open: median("open"), step: median("step") };
}

async function report(name, page) {
  const browser = await launch(name);
  try {
    const tab = await browser.newPage();
    await tab.setViewport({ width: 1920, height: 1080 });
    const atStart = await medians(tab, pathToFileURL(page).href);
    const atEnd = await medians(tab, `${pathToFileURL(page).href}#10000`);
    const steps = await tab.$eval("#position", (position) => position.textContent.split("/ ")[1]);
    const megabytes = (statSync(page).size / 1e6).toFixed(1);
    console.log(`| ${await browser.version()} | ${steps} | ${megabytes} MB | ${atStart.open} ms | ${atEnd.open} ms | ${atEnd.step} ms |`);
  } finally {
    await browser.close();
  }
}

const folder = mkdtempSync(join(tmpdir(), "demitasse-page-"));
try {
  const page = record(folder);
  console.log("| Browser | Steps | Size | Opens | Opens at step 10,000 | One step |\n| --- | ---: | ---: | ---: | ---: | ---: |");
  for (const name of ["chromium", "firefox"]) await report(name, page);
} finally {
  rmSync(folder, { recursive: true });
}
