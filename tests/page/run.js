// Runs every browser test in one launch of one browser: `node run.js BROWSER FOLDER [PATTERN]`.
// FOLDER holds what `programs/make-pages` wrote, and PATTERN chooses tests by their names.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { after, test } from "node:test";
import appearance from "./appearance.js";
import areas from "./areas.js";
import { launch } from "./browser.js";
import narrative from "./narrative.js";
import navigation from "./navigation.js";
import { Reader } from "./reader.js";

const [browserName, folder, pattern = ""] = process.argv.slice(2);
const browser = await launch(browserName);
const reader = new Reader(await browser.newPage(), resolve(folder));
after(() => browser.close());

for (const [name, body] of Object.entries({ ...areas, ...narrative, ...navigation, ...appearance })) {
  if (!new RegExp(pattern).test(name)) continue;
  test(name, async () => {
    await body(reader);
    assert.deepEqual(reader.errors.splice(0), []);
  });
}
