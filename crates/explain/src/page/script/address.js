// Keeps the view in the address, as `#12&hide=load,gc&follow=Cup%231`, for reloading, going Back and linking.

import { run, topics } from "./run.js";
/** @import { View } from "./types.js" */

/** Browsers refuse 200 changes of the history in 10 seconds. Past this many, a change waits for a pause. */
const MAX_RECENT_CHANGES = 100;
const RECENT_MS = 10_000;
const PAUSE_MS = 150;

/** When each recent change was made. @type {number[]} */
let changeTimes = [];
let pendingChange = 0;

/** The view that the address asks for. Whatever it gets wrong has its default. @returns {View} */
export function readAddress() {
  clearTimeout(pendingChange);
  const number = parseInt(location.hash.slice(1), 10) || 1;
  const settings = new URLSearchParams(location.hash.slice(1));
  return {
    index: Math.max(1, Math.min(number, run.steps.length)) - 1,
    hidden: new Set(settings.get("hide")?.split(",").filter((topic) => topics.includes(topic))),
    followed: settings.get("follow") || null,
  };
}

/**
 * @param {View} view
 * @param {boolean} isPassing Whether the reader is dragging or holding a key, which Back should undo at once.
 */
export function writeAddress(view, isPassing) {
  const parts = [
    view.index + 1,
    view.hidden.size > 0 && `hide=${[...view.hidden].join(",")}`,
    view.followed !== null && `follow=${encodeURIComponent(view.followed)}`,
  ];
  const hash = `#${parts.filter(Boolean).join("&")}`;
  clearTimeout(pendingChange);
  if (hash === location.hash) return;
  const change = () => {
    changeTimes.push(performance.now());
    history[isPassing ? "replaceState" : "pushState"](null, "", hash);
  };
  changeTimes = changeTimes.filter((time) => time > performance.now() - RECENT_MS);
  if (changeTimes.length < MAX_RECENT_CHANGES) change();
  else pendingChange = setTimeout(change, PAUSE_MS);
}
