// Runs every browser test in one launch of one browser: `node run.js BROWSER FOLDER [WORDS]`.
// FOLDER holds what `programs/make-pages` wrote, and WORDS choose the tests whose names hold them.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { after, test } from "node:test";
import appearance from "./appearance.js";
import { launch } from "./browser.js";
import narrative from "./narrative.js";
import navigation from "./navigation.js";
import { Reader } from "./reader.js";

const [browserName, folder, words = ""] = process.argv.slice(2);
const browser = await launch(browserName);
const reader = new Reader(await browser.newPage(), resolve(folder));
after(() => browser.close());

for (const [name, body] of Object.entries({ ...narrative, ...navigation, ...appearance })) {
  if (!name.includes(words)) continue;
  test(name, async () => {
    await body(reader);
    assert.deepEqual(reader.errors.splice(0), []);
  });
}
