// Stepping, by pointer and by keyboard, and the address that remembers it.

import assert from "node:assert/strict";

export default {
  async "unticking every topic leaves one moment in all panels"(reader) {
    await reader.open("tour");
    await reader.stepTo("full collection");
    const before = await reader.panels();
    for (const box of await reader.tab.$$("#topics input")) await box.click();
    assert.deepEqual(await reader.all("#topics :checked"), []);
    await reader.press("ArrowRight");
    assert.deepEqual(await reader.panels(), before);
    assert.equal((await reader.all("#story li")).length, 1);
  },

  async "a step is only at a ticked topic"(reader) {
    await reader.open("tour", "#1&hide=line,load,init,alloc,locks,out");
    await reader.click("#next");
    assert.match(await reader.text("#sentence"), /full collection/);
  },

  async "the address keeps up with hundreds of quick steps, and a wrong one does no harm"(reader) {
    await reader.open("long", "#-3&hide=%&follow=Nothing%22]");
    assert.match(await reader.text("#life"), /no record/);
    await reader.open("long");
    await reader.tab.evaluate(() => Array.from({ length: 220 }, () => document.getElementById("next").click()));
    await reader.tab.waitForFunction(() => location.hash === "#221");
  },
};
