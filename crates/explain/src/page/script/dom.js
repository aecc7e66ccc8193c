// Builds elements. Text goes only into text nodes and attributes, so nothing from the program is ever markup.

/** @typedef {Node | string | false | null | undefined} Child One that is no node or text is left out. */

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @type {(children: Child[]) => (Node | string)[]} */
const present = (children) => children.flatMap((child) => (child ? [child] : []));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className.trim();
  made.append(...present(children));
  return made;
}

/** A class name to append to others, if the condition holds. @type {(condition: unknown, name: string) => string} */
export const when = (condition, name) => (condition ? ` ${name}` : "");

/** A remark in place of content. @type {(text: string) => HTMLElement} */
export const remark = (text) => element("p", "remark", text);

/** @type {(count: number, what: string) => Child} */
export const leftOut = (count, what) => count > 0 && remark(`… ${what} left out: ${grouped(count)}`);

/** @type {(number: number) => string} */
export const grouped = (number) => number.toLocaleString("en-US");

/** @param {number} bytes */
export function size(bytes) {
  if (bytes < 10 * 1024) return `${grouped(bytes)} B`;
  return bytes < 1 << 20 ? `${Math.round(bytes / 1024)} KiB` : `${+(bytes / (1 << 20)).toFixed(1)} MiB`;
}

/**
 * Replaces a panel's content, and keeps its scroll position and the keyboard's focus.
 * @param {string} id
 * @param {Child[]} children
 * @param {string} [ifEmpty]
 */
export function fill(id, children, ifEmpty) {
  const panel = byId(id);
  const { scrollTop } = panel;
  const focused = document.activeElement;
  const controls = () => [...panel.querySelectorAll("button, summary")];
  const focusedIndex = focused ? controls().indexOf(focused) : -1;
  const content = present(children);
  panel.replaceChildren(...(content.length || !ifEmpty ? content : [remark(ifEmpty)]));
  panel.scrollTop = scrollTop;
  if (focusedIndex < 0) return;
  const samePlace = controls()[focusedIndex];
  const sameText = controls().find((control) => control.textContent === focused?.textContent);
  const heir = samePlace?.textContent === focused?.textContent ? samePlace : sameText;
  (heir instanceof HTMLElement ? heir : panel).focus({ preventScroll: true });
}

/**
 * Scrolls a panel, and never the page, to the first of its parts that a selector finds.
 * @param {string} id
 * @param {string[]} selectors In order of preference.
 */
export function reveal(id, ...selectors) {
  const panel = byId(id);
  const part = selectors.map((selector) => panel.querySelector(selector)).find(Boolean);
  if (!part) return;
  const frame = panel.getBoundingClientRect();
  const box = part.getBoundingClientRect();
  const margin = Math.max(0, Math.min(frame.height / 6, (frame.height - box.height) / 2));
  if (box.top >= frame.top + margin && box.bottom <= frame.bottom - margin) return;
  panel.scrollTop += box.top - frame.top - Math.max(0, (frame.height - box.height) / 2);
}
