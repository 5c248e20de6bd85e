// Telling the player things: notices that stay until dismissed, and announcements for screen readers.
// An open sheet makes all that is behind it inert and silent, so the page and each sheet have their own regions.
import { roundButton } from "./art.js";
import { h } from "./dom.js";

const ANNOUNCEMENTS_KEPT = 12;

/** A sheet's regions. The page's are in index.html. */
export function liveRegions() {
  return [
    h("div.notices", { role: "alert" }),
    h("div.announcer.unseen", { role: "log", "aria-live": "polite" }),
  ];
}

/** @param {".notices" | ".announcer"} region */
function topmost(region) {
  const layer = [...document.querySelectorAll("main, dialog[open]")].at(-1);
  return /** @type {HTMLElement} */ (layer?.querySelector(region));
}

/** Where a notice can be seen, heard and pressed just now. */
export const noticeArea = () => topmost(".notices");

/** @param {string} text */
export function notify(text) {
  const shown = [...document.querySelectorAll(".notice")].find((it) => it.textContent.includes(text));
  const dismiss = roundButton("close", "Dismiss", { onclick: () => notice.remove() });
  const notice = shown ?? h("div.notice", {}, h("p", {}, text), dismiss);
  if (notice.parentElement !== noticeArea()) noticeArea().append(notice);
}

/** @param {Element} sheet which has closed, perhaps before its notices were read */
export function keepNotices(sheet) {
  noticeArea().append(...sheet.querySelectorAll(".notice"));
}

/** @param {string} text */
export function announce(text) {
  const log = topmost(".announcer");
  log.append(h("p", {}, text));
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}
