// The sentence, the source and the output tell of the current step, and the last step tells how the run ended.

import assert from "node:assert/strict";

export default {
  async "each line of output is under its thread"(reader) {
    await reader.open("threads");
    await reader.stepTo("other speaks");
    assert.match(await reader.text("#place"), /thread "other"/);
    await reader.press("End");
    assert.deepEqual(await reader.all(".turn"), ["main main starts,", "other other speaks", "main main ends"]);
  },
};
