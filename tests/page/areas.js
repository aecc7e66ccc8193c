// The data areas show what the VM held, at every step.

import assert from "node:assert/strict";

export default {
  async "frames have their locals, and arrows lead from frames, statics and fields"(reader) {
    await reader.open("tour");
    await reader.stepTo("Cup.fill returns 2");
    assert.deepEqual(await reader.all(".frame .heading"), ["Cup.fill line 44", "Cup.fill line 46", "Cup.fill line 46", "Tour.main line 14"]);
    assert.deepEqual(await reader.all(".frame.top .variable"), ["this Cup#1", "sips 0"]);
    assert.match(await reader.text(".pc"), /^PC \d+: ireturn$/);
    assert.deepEqual(await reader.all(".frame:not(.top) .operands .value"), ["1", "1", "int[]#1", "1"]);
    assert.match(await reader.text('[data-object="Cup#1"]'), /TLAB .*drink "tea" String#\d+ below null level 2$/);
    assert.match(await reader.text("#classes"), /app .*Tour initialized .*favorite Cup#2 .*Cup initialized .*made 13 poured 0L .*"cocoa"/);
    await reader.tab.setViewport({ width: 1920, height: 1400 });
    await reader.press("ArrowRight");
    assert.ok((await reader.arrowsFrom("stacks")).includes("Cup#1"));
    assert.ok((await reader.arrowsFrom("classes")).includes("Cup#2"));
    assert.ok((await reader.arrowsFrom("heap")).includes("Cup#1"));
  },

  async "going back shows what going on did"(reader) {
    await reader.open("tour");
    const [forwards, backwards] = await reader.tab.evaluate(() => {
      const walk = (id) => {
        const seen = [];
        const button = document.getElementById(id);
        for (;;) {
          seen.push([...document.querySelectorAll("#now, .body")].map((panel) => panel.textContent).join());
          if (button.getAttribute("aria-disabled") === "true") return seen;
          button.click();
        }
      };
      return [walk("next"), walk("back").reverse()];
    });
    assert.ok(forwards.length > 50);
    assert.deepEqual(backwards, forwards);
  },

  async "what is unreachable looks it, and a collection frees it"(reader) {
    await reader.open("tour");
    await reader.stepTo("spare = null");
    assert.ok(!(await reader.all(".unreachable .title")).includes("Cup#3"));
    await reader.press("ArrowRight");
    assert.ok((await reader.all(".unreachable .title")).includes("Cup#3"));
    await reader.stepTo("full collection");
    assert.deepEqual(await reader.all('[data-object="Cup#3"]'), []);
    assert.match(await reader.text(".freed"), /Cup#3/);
  },

  async "a class's constants are resolved as they are used"(reader) {
    await reader.open("tour");
    await reader.stepTo("Cup cup = new Cup");
    await reader.click(".pool summary");
    assert.match(await reader.text(".pool li"), /class Cup \(not resolved\)/);
    await reader.stepTo("favorite = new Cup");
    assert.match(await reader.text(".pool .resolved"), /class Cup \|/);
  },

  async "a bytecode step shows the operand stack"(reader) {
    await reader.open("bytecodes");
    await reader.stepTo("isub");
    assert.deepEqual(await reader.all(".frame.top .operands .value"), ["1", "Cup#1", "2", "1"]);
  },

  async "choosing an object follows its life"(reader) {
    await reader.open("ages");
    await reader.stepTo("for (int i");
    await reader.click('#stacks [data-follow="Till#1"]');
    const life = (await reader.all("#life button")).map((text) => text.replace(/^\d+ /, ""));
    assert.deepEqual(life.slice(0, 2), ["allocated in a TLAB", "copied to the survivor space, age 1"]);
    assert.match(life.join(), /promoted to the old space,biased: held by "main", count 1,.*unreachable,freed$/);
    await reader.click("#life button:nth-child(2)");
    assert.match(await reader.text("#sentence"), /young collection/);
    assert.match(await reader.text('[data-space="survivor"] .lit.object'), /Till#1 age 1/);
    await reader.press("Escape");
    assert.equal(await reader.tab.$eval("#following", (strip) => strip.hidden), true);
  },

  async "a lock shows its owner, its count, its queues and its mark word"(reader) {
    await reader.open("contend");
    await reader.stepTo('println("crowded")');
    assert.match(await reader.text(".lock"), /Till#1 heavyweight held by "main", count 2 entering "latecomer" waiting "sleeper" mark word monitor \d+ tag 11/);
    assert.deepEqual(await reader.all(".thread h3"), ["main RUNNABLE", "sleeper WAITING", "latecomer BLOCKED"]);
    assert.match(await reader.text(".frame.top"), /Object\.wait\d? native/);
    assert.match(await reader.text(".pc"), /PC undefined/);
  },

  async "a lock is still held after a collection"(reader) {
    await reader.open("tour");
    await reader.stepTo("full collection");
    assert.match(await reader.text(".lock"), /Cup#1 biased held by "<b id=injected>main<\/b>", count 1/);
  },

  async "a lock has its true state after its lines are folded"(reader) {
    await reader.open("loop");
    await reader.stepTo("10 times so far");
    await reader.stepTo("prints: inside");
    assert.match(await reader.text(".lock"), /Till#1 lightweight held by "main", count 1/);
    await reader.stepTo("prints: outside");
    assert.match(await reader.text(".lock"), /Till#1 unlocked not held/);
  },

  async "Eden's bar grows with an object outside a TLAB"(reader) {
    await reader.open("eden");
    const share = () => reader.tab.$eval('[data-space="eden"] .used', (bar) => bar.offsetWidth / bar.parentElement.offsetWidth);
    await reader.stepTo("garbage = new long");
    const before = await share();
    await reader.stepTo("outside any TLAB");
    assert.ok((await share()) > before + 0.03, "40,000 bytes are 5% of this Eden");
  },
};
