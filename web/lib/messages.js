// Telling the player things: notices that stay until dismissed, and announcements for screen readers.
// An open sheet makes all that is behind it inert and silent, so the page and each sheet have their own regions.
import { sleep } from "../platform/sleep.js";
import { roundButton } from "./art.js";
import { h } from "./dom.js";

/** In milliseconds. A browser has told the screen reader of a move of focus by then. */
export const SETTLE = 200;
const UNSEEN_MARK = "\u00a0";

const unsaid = { lines: /** @type {string[]} */ ([]), held: false, wait: 0 };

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

/**
 * Between hands, and before a sheet opens, since Chromium tells of a whole log again when it is uncovered.
 * Not as lines are added: Orca finds a new line by its place, and would miss one that had moved up.
 */
export function forgetAnnouncements() {
  topmost(".announcer").replaceChildren();
}

/** @param {Element} sheet which has closed, perhaps before its notices were read */
export function keepNotices(sheet) {
  noticeArea().append(...sheet.querySelectorAll(".notice"));
}

/**
 * A move of focus cuts a screen reader off, so the words wait until focus has stayed put for a moment.
 * @param {string} text
 */
export function announce(text) {
  if (text && unsaid.lines.push(forTheEar(text)) === 1) speakOnceSettled();
}

/** @param {boolean} held whether focus is going to move later, as it does when the table comes to rest */
export function holdAnnouncements(held) {
  if (unsaid.held && !held) speakOnceSettled();
  unsaid.held = held;
}

async function speakOnceSettled() {
  const wait = ++unsaid.wait;
  if (!unsaid.lines.length) return;
  // Focus moves in the next frame, which a slow phone may be late with.
  await new Promise(requestAnimationFrame);
  await sleep(SETTLE);
  if (wait === unsaid.wait && (!unsaid.held || document.querySelector("dialog[open]"))) speak();
}

function speak() {
  const log = topmost(".announcer");
  // Orca drops an addition that is the same as the last one.
  const mark = log.textContent.endsWith(UNSEEN_MARK) ? "" : UNSEEN_MARK;
  log.append(h("p", {}, unsaid.lines.splice(0).join(" ") + mark));
}

/**
 * A voice may skip a minus sign, and runs one line into the next unless it ends in a stop.
 * @param {string} text
 */
export function forTheEar(text) {
  const plain = text.replace(/(^|\s)[−-](?=\d)/g, "$1minus ").replaceAll(" · ", ", ");
  return plain.trim().replace(/[^.!?…]$/, "$&.");
}

addEventListener("focusin", speakOnceSettled);
