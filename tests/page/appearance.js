// The page can be read: on any screen, at any zoom, in light and in dark.

import assert from "node:assert/strict";

export default {
  async "zooming makes the text larger"(reader) {
    await reader.open("tour");
    // To a page, a zoom is a narrower window whose pixels are larger.
    const sizesAt = async (zoom) => {
      await reader.tab.setViewport({ width: 1920 / zoom, height: 1080 / zoom });
      const sizes = await reader.tab.$$eval("#sentence, .body", (parts) => parts.map((part) => getComputedStyle(part).fontSize));
      return sizes.map((size) => parseFloat(size) * zoom);
    };
    const [plain, zoomed] = [await sizesAt(1), await sizesAt(1.5)];
    assert.deepEqual(zoomed, plain.map((size) => size * 1.5));
  },

  async "each space and each badge explains itself"(reader) {
    await reader.open("contend");
    await reader.stepTo("prints: crowded");
    assert.equal((await reader.all(".space .hint, [data-term]")).filter(Boolean).length, 8);
    const unexplained = await reader.tab.$$eval(".badge, .mark .name, #topics label", (terms) =>
      terms.filter((term) => term.title.length < 15).map((term) => term.textContent),
    );
    assert.deepEqual(unexplained, []);
  },
};
