// What the player is told while the game is still arriving.
import { byId, h, set, write } from "../lib/dom.js";
import { ARRIVAL } from "../words/platform.js";

const strip = byId("arrival");
const caption = /** @type {HTMLElement} */ (strip.querySelector("p"));
const bars = document.querySelectorAll("#loading progress, #arrival progress");

/** @param {number} fraction */
export function showProgress(fraction) {
  const percent = Math.floor(fraction * 100);
  for (const bar of bars) set(bar, { value: percent });
  write(caption, ARRIVAL.soFar(percent));
}

/** @param {"download" | "wait" | null} kind a bar alone, a bar with words because a tap waits on it, or neither */
export function showArrival(kind) {
  set(strip, { hidden: !kind, "data-awaited": kind === "wait" });
}

export function sayReadyOffline() {
  const note = h("p.offline-note", { role: "status" }, ARRIVAL.offline);
  strip.after(note);
  setTimeout(() => note.remove(), 4000);
}
