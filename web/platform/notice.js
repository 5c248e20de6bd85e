// A notice with buttons, for what the player can do something about.
import { roundButton } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { noticeArea } from "../lib/messages.js";
import { DISMISS } from "../words/platform.js";

/**
 * @typedef {object} Offer
 * @property {string} text
 * @property {{label: string, action: string, onclick: () => unknown}} [button]
 * @property {() => void} [ondismiss] without this, the notice can't be dismissed
 */

/**
 * Shows the notice of this name, in place of any that has it.
 * @param {string} name
 * @param {Offer} offer
 * @param {Element} [place] by default it floats over whatever is on the screen
 */
export function showNotice(name, { text, button, ondismiss }, place = noticeArea()) {
  hideNotice(name);
  const dismiss = () => {
    hideNotice(name);
    ondismiss?.();
  };
  place.append(
    h(
      "div.notice",
      { "data-notice": name },
      h("p", {}, text),
      button && h("button.button", { "data-action": button.action, onclick: button.onclick }, button.label),
      ondismiss && roundButton("close", DISMISS, { onclick: dismiss }),
    ),
  );
}

/** @param {string} name */
export function hideNotice(name) {
  noticeNamed(name)?.remove();
}

/** @param {string} name */
export function noticeNamed(name) {
  return document.querySelector(`[data-notice="${name}"]`);
}
