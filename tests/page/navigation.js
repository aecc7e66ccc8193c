// Stepping, by pointer and by keyboard, and the address that remembers it.

import assert from "node:assert/strict";

const waitForStep = (reader, step) =>
  reader.tab.waitForFunction((step) => parseInt(document.getElementById("position")?.textContent) === step, {}, step);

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

  async "reloading, going Back and a copied link keep the step, the topics and the object"(reader) {
    await reader.open("tour", "#12");
    await waitForStep(reader, 12);
    await reader.stepTo("spare = null");
    await reader.click("#topics .topic-load input");
    await reader.click('#stacks [data-follow="Cup#1"]');
    const step = parseInt(await reader.text("#position"));
    const view = async () => [await reader.panels(), await reader.all("#topics label:has(:checked), #following")];
    const before = await view();
    const link = await reader.tab.evaluate(() => location.hash);
    assert.equal(link, `#${step}&hide=load&follow=Cup%231`);

    await reader.tab.reload();
    assert.deepEqual(await view(), before);
    await reader.press("ArrowRight");
    await reader.tab.evaluate(() => history.back());
    await waitForStep(reader, step);
    assert.deepEqual(await view(), before);
    await reader.open("tour", link);
    assert.deepEqual(await view(), before);
  },

  async "the address keeps up with hundreds of quick steps, and a wrong one does no harm"(reader) {
    await reader.open("long", "#-3&hide=%&follow=Nothing%22]");
    assert.match(await reader.text("#life"), /no record/);
    await reader.open("long");
    await reader.tab.evaluate(() => Array.from({ length: 220 }, () => document.getElementById("next").click()));
    await reader.tab.waitForFunction(() => location.hash === "#221");
  },

  async "the keyboard alone steps, follows an object and opens the terms"(reader) {
    await reader.open("tour");
    for (const [key, step] of [["ArrowRight", 2], ["PageDown", 3], [" ", 4], ["PageUp", 3], ["ArrowLeft", 2], ["Home", 1]]) {
      await reader.press(key);
      assert.equal(parseInt(await reader.text("#position")), step, key);
    }
    await reader.stepTo("spare = null");
    for (let presses = 0; (await reader.text("[data-follow]:focus")) !== "Cup#1"; presses++) {
      assert.ok(presses < 50, "Tab does not reach an object");
      await reader.press("Tab");
    }
    await reader.press("Enter");
    await reader.press("ArrowRight");
    assert.deepEqual(await reader.all("#followed, [data-follow]:focus"), ["Cup#1", "Cup#1"]);
    await reader.press("?");
    assert.match(await reader.text("#glossary[open]"), /TLAB A piece of Eden/);
  },
};
