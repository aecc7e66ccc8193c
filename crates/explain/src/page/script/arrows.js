// An arrow from each reference to its object. Objects are in one column, and arrows keep to the gutters beside
// it, so that they cross no text.

import { byId, when } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const HEAD = 7;
/** An arrow this long, in pixels, swings out halfway across the gutter. */
const HALF_SWING_LENGTH = 160;

/**
 * The height at which an arrow meets a part, or its panel's edge if the part is scrolled out of sight.
 * @param {Element} part
 */
function heightOf(part) {
  const box = part.getBoundingClientRect();
  const panel = (part.closest(".body") ?? part).getBoundingClientRect();
  const middle = box.top + box.height / 2;
  return { y: Math.max(panel.top, Math.min(middle, panel.bottom)), isVisible: middle >= panel.top && middle <= panel.bottom };
}

/**
 * The curve and the head of one arrow.
 * @param {DOMRect} source The card that holds the reference.
 * @param {DOMRect} target The object's card.
 * @param {{from: number, to: number}} heights
 * @param {number} gutter How far it may swing out to the right of the cards.
 */
function outline(source, target, heights, gutter) {
  const goesRight = source.right <= target.left;
  const goesLeft = source.left >= target.right;
  const start = { x: goesLeft ? source.left : source.right, y: heights.from };
  const tip = { x: goesRight ? target.left : target.right, y: heights.to };
  const back = tip.x + (goesRight ? -HEAD : HEAD);
  // The farther an arrow goes within its column, the wider it swings, so that arrows nest.
  const length = Math.abs(tip.y - start.y);
  const swing = back + HEAD + ((gutter - 2 * HEAD) * length) / (length + HALF_SWING_LENGTH);
  const bend = goesRight || goesLeft ? (start.x + back) / 2 : swing;
  return {
    curve: `M${start.x},${start.y} C${bend},${start.y} ${bend},${tip.y} ${back},${tip.y}`,
    tail: `M${start.x - 3},${start.y} a3,3 0 1 0 6,0 a3,3 0 1 0 -6,0`,
    head: `M${tip.x},${tip.y} L${back},${tip.y - HEAD * 0.6} V${tip.y + HEAD * 0.6} Z`,
  };
}

/** @type {(className: string, data: string) => SVGElement} */
function pathOf(className, data) {
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("class", className);
  path.setAttribute("d", data);
  return path;
}

/**
 * @param {Element} reference
 * @param {Element} object Its object's card.
 * @param {number} gutter
 */
function arrowOf(reference, object, gutter) {
  const holder = reference.closest(".card");
  const from = heightOf(reference);
  const to = heightOf(object.querySelector(".title") ?? object);
  if (!holder || !from.isVisible) return [];
  const isLit = object.matches(".lit") || holder.matches(".lit");
  // The string table refers to every literal, and would bury the program's own arrows.
  if (holder.matches(".strings") && !isLit) return [];
  const shape = outline(holder.getBoundingClientRect(), object.getBoundingClientRect(), { from: from.y, to: to.y }, gutter);
  const arrow = document.createElementNS(SVG, "g");
  const isFaint = !to.isVisible || holder.matches(".unreachable");
  arrow.setAttribute("class", `from-${reference.closest(".body")?.id}` + when(isFaint, "faint") + when(isLit, "lit"));
  arrow.dataset.to = reference.textContent ?? "";
  arrow.append(pathOf("curve", shape.curve), pathOf("end", shape.tail + (to.isVisible ? shape.head : "")));
  return [arrow];
}

/**
 * Draws the arrows for the panels as they now lie.
 * @param {?string} lit The object whose arrows and names stand out.
 */
export function drawArrows(lit) {
  const objects = new Map([...document.querySelectorAll("[data-object]")].map((card) => [card.getAttribute("data-object"), card]));
  for (const [name, card] of objects) card.classList.toggle("lit", name === lit);
  for (const button of document.querySelectorAll("[data-follow]")) button.classList.toggle("lit", button.textContent === lit);

  const gutter = 1.5 * parseFloat(getComputedStyle(byId("heap")).paddingRight);
  const arrows = [...document.querySelectorAll(".reference")].flatMap((reference) => {
    const object = objects.get(reference.textContent);
    return object && !object.matches(".brief") ? arrowOf(reference, object, gutter) : [];
  });
  const canvas = byId("arrows");
  const { x, y, width, height } = canvas.getBoundingClientRect();
  canvas.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  canvas.replaceChildren(...arrows);
}
