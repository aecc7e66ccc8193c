// The page can be read: on any screen, at any zoom, in light and in dark.

import assert from "node:assert/strict";

/** Steps that between them show every kind of part. */
const SIGHTS = [
  ["tour", "Cup must be initialized", ""],
  ["tour", "Cup.fill returns 2", "&follow=Cup%231"],
  ["tour", "full collection", "&follow=Cup%233"],
  ["contend", "prints: crowded", ""],
  ["throw", "prints on stderr", ""],
  ["garbled", "", ""],
];

/** Runs in the page. Each text whose contrast with its ground is under WCAG's 4.5, and the page's own luminance. */
function measureContrast() {
  const luminance = (color) => {
    const channels = color.match(/[\d.]+/g).map((value) => value / 255);
    const [red, green, blue] = channels.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const groundOf = (element) => {
    const { backgroundColor, opacity } = getComputedStyle(element);
    if (opacity !== "1") throw new Error(`${element.className} is translucent`);
    return backgroundColor === "rgba(0, 0, 0, 0)" ? groundOf(element.parentElement) : luminance(backgroundColor);
  };
  const faults = [];
  for (const element of document.querySelectorAll("body :not(script, noscript, svg, svg *)")) {
    const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const inks = [hasText && getComputedStyle(element), element.dataset.line && getComputedStyle(element, "::before")];
    for (const ink of inks.filter(Boolean)) {
      const [dark, light] = [luminance(ink.color), groundOf(element)].sort((one, other) => one - other);
      const ratio = (light + 0.05) / (dark + 0.05);
      if (!(ratio >= 4.5)) faults.push(`${element.className} "${element.textContent}": ${ratio}`);
    }
  }
  return { faults, page: groundOf(document.body) };
}

/** Runs in the page. Each part that is too small to use, that runs off sideways, or that no scrolling uncovers. */
function findUnreachable() {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : [];
  for (const part of document.querySelectorAll("header :is(button, input), nav > *, #now, #unfollow, .body")) {
    part.scrollIntoView({ block: "end" });
    const box = part.getBoundingClientRect();
    const onTop = document.elementFromPoint(box.left + box.width / 2, box.bottom - 5);
    if (!part.contains(onTop) || box.left < 0 || box.right > innerWidth) faults.push(`${part.id} is covered or outside`);
    if (part.matches(".body") && box.height < 24) faults.push(`${part.id} is squeezed`);
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${part.id} is cut off at the side`);
  }
  return faults;
}

export default {
  async "the page is dark for a reader who prefers that, and all text has AA contrast in dark and light"(reader) {
    for (const [name, words, more] of SIGHTS) {
      await reader.open(name, `#1${more}`);
      await reader.stepTo(words);
      const dark = await reader.tab.evaluate(measureContrast);
      await reader.click("#theme");
      const light = await reader.tab.evaluate(measureContrast);
      assert.ok(dark.page < 0.05 && light.page > 0.7);
      assert.deepEqual([...dark.faults, ...light.faults], []);
    }
  },

  async "all is reachable on a projector, at 1024x768 and 150%, and on a phone"(reader) {
    await reader.open("tour", "#1&follow=Cup%231");
    await reader.stepTo("full collection");
    for (const [width, height] of [[1920, 1080], [1280, 620], [1024, 768], [683, 512], [683, 400], [360, 640]]) {
      await reader.tab.setViewport({ width, height });
      assert.deepEqual(await reader.tab.evaluate(findUnreachable), [], `at ${width}x${height}`);
    }
  },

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
