// The sentence, the source and the output tell of the current step, and the last step tells how the run ended.

import assert from "node:assert/strict";

export default {
  async "each line of output is under its thread"(reader) {
    await reader.open("threads");
    await reader.stepTo("prints: other speaks");
    assert.match(await reader.text("#place"), /thread "other"/);
    await reader.press("End");
    assert.deepEqual(await reader.all(".turn"), ["main main starts,", "other other speaks", "main main ends"]);
  },

  async "a source file in GBK is readable when that is said, and has a note when not"(reader) {
    await reader.open("gbk");
    assert.match(await reader.text("#source"), /一杯咖啡/);
    assert.equal(await reader.text("#source-note"), "");
    await reader.open("garbled");
    assert.match(await reader.text("#source-note"), /not in the encoding UTF-8.*--explain-source-encoding/);
  },
};
