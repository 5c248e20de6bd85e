// Telling the player things: notices that stay until dismissed, and announcements for screen readers.
import { roundButton } from "./art.js";
import { byId, h } from "./dom.js";

const ANNOUNCEMENTS_KEPT = 12;

/** @param {string} text */
export function notify(text) {
  const notices = byId("notices");
  if (notices.textContent.includes(text)) return;
  const dismiss = roundButton("close", "Dismiss", { onclick: () => notice.remove() });
  const notice = h("div.notice", {}, h("p", {}, text), dismiss);
  notices.append(notice);
}

/** @param {string} text */
export function announce(text) {
  const log = byId("announcer");
  log.append(h("p", {}, text));
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}
