// The sentence, the source and the output tell of the current step, and the last step tells how the run ended.

import assert from "node:assert/strict";
import { statSync } from "node:fs";

export default {
  async "the program's text is only ever text"(reader) {
    await reader.open("tour");
    assert.doesNotMatch(await reader.text("#output"), /printed/);
    await reader.stepTo("prints: collected");
    assert.equal(await reader.text("#output"), "</script><!-- <i id=injected>printed</i> 中文 collected");
    assert.match(await reader.text("#source"), /<img src=x/);
    assert.match(await reader.text("#place"), /<b id=injected>main<\/b>/);
    assert.match(await reader.text("#stacks"), /__proto__ "<\/script><!--/);
    assert.deepEqual(await reader.all("#injected, img"), []);
  },

  async "an initializer's first line is marked when it runs"(reader) {
    await reader.open("tour");
    await reader.stepTo("Cup must be initialized");
    assert.match(await reader.text("#source .current"), /Cup cup = new Cup/);
    assert.match(await reader.text(".class.current"), /^Cup being initialized/);
    await reader.stepTo("Cup.<clinit> runs");
    assert.match(await reader.text("#source .current"), /static int made =/);
  },

  async "each line of output is under its thread"(reader) {
    await reader.open("threads");
    await reader.stepTo("prints: other speaks");
    assert.match(await reader.text("#place"), /thread "other"/);
    await reader.press("End");
    assert.deepEqual(await reader.all(".turn"), ["main main starts,", "other other speaks", "main main ends"]);
  },

  async "the crash is the last step, past the caps too"(reader) {
    assert.ok(statSync(`${reader.folder}/long.html`).size < 5_000_000);
    await reader.open("long");
    await reader.press("End");
    assert.ok(parseInt(await reader.text("#position")) > 10_000);
    assert.match(await reader.text("#sentence"), /IllegalStateException: after the caps/);
    assert.match(await reader.text("#source .current"), /throw new IllegalStateException/);
    assert.match(await reader.text("#output"), /bytes are left out.*IllegalStateException: after the caps/);
    assert.match(await reader.text("#omitted"), /each line is shown only 3 more times.*bytes of output are left out/);
    assert.match(await reader.text("#story"), /int after = 7/);
  },

  async "the last step says how the run ended"(reader) {
    const endings = { tour: /status 0/, throw: /on purpose.*status 1/, exit: /status 3.*exit/, interrupt: /status 130.*signal/ };
    for (const [name, ending] of Object.entries(endings)) {
      await reader.open(name);
      await reader.press("End");
      assert.match(await reader.text("#now"), ending);
      assert.match(await reader.text("#output"), /done/);
      assert.equal(await reader.tab.$eval("#omitted", (notice) => notice.hidden), true);
    }
  },

  async "a source file in GBK is readable when that is said, and has a note when not"(reader) {
    await reader.open("gbk");
    assert.match(await reader.text("#source"), /一杯咖啡/);
    assert.equal(await reader.text("#source-note"), "");
    await reader.open("garbled");
    assert.match(await reader.text("#source-note"), /not in the encoding UTF-8.*--explain-source-encoding/);
  },
};
