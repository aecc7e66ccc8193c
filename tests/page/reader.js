// Uses a page as a reader would: by its buttons and keys, and by what it shows.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

export const PROJECTOR = { width: 1440, height: 900 };

export class Reader {
  errors = [];

  constructor(tab, folder) {
    Object.assign(this, { tab, folder });
    tab.setDefaultTimeout(120_000);
    tab.on("pageerror", (error) => this.errors.push(error.message));
  }

  async open(name, hash = "", viewport = PROJECTOR) {
    await this.tab.goto("about:blank");
    await this.tab.setViewport(viewport);
    await this.tab.goto(pathToFileURL(`${this.folder}/${name}.html`).href + hash);
  }

  /** The text of each element that the selector finds, with each stretch of white space as one space. */
  all(selector) {
    return this.tab.$$eval(selector, (found) => found.map((each) => each.innerText.replace(/\s+/g, " ").trim()));
  }

  async text(selector) {
    return (await this.all(selector)).join(" | ");
  }

  /** Presses Next until the sentence holds the words. It stays in the page, to be quick. */
  async stepTo(words) {
    const found = await this.tab.evaluate((words) => {
      const next = document.getElementById("next");
      while (!document.getElementById("sentence").textContent.includes(words)) {
        if (next.getAttribute("aria-disabled") === "true") return false;
        next.click();
      }
      return true;
    }, words);
    assert.ok(found, `no step says "${words}"`);
  }

  press(key) {
    return this.tab.keyboard.press(key);
  }

  click(selector) {
    return this.tab.click(selector);
  }

  /** What every panel of the run's state shows. */
  panels() {
    return this.all("#position, #now, #source .current, #output, #stacks, #gauges, #heap, #classes, #locks");
  }

  /** The names of the objects that arrows from a panel end at, with a check that each touches its object. */
  arrowsFrom(panel) {
    return this.tab.$$eval(`#arrows .from-${panel}`, (arrows) =>
      arrows.map((arrow) => {
        const curve = arrow.querySelector(".curve");
        const end = curve.getPointAtLength(curve.getTotalLength()).matrixTransform(curve.getScreenCTM());
        const card = document.querySelector(`[data-object="${arrow.dataset.to}"]`).getBoundingClientRect();
        const isAtEdge = Math.min(Math.abs(end.x - card.left), Math.abs(end.x - card.right)) < 10;
        return isAtEdge && end.y > card.top && end.y < card.bottom ? arrow.dataset.to : `misses ${arrow.dataset.to}`;
      }),
    );
  }
}
