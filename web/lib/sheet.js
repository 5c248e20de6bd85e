// Sheets: modal dialogs that exist only while they are open. The table waits behind them.
/** @import { Child } from "./dom.js" */
import { roundButton } from "./art.js";
import { h } from "./dom.js";
import { holdPause, skipPause } from "./motion.js";

/**
 * @param {string} title
 * @param {string} classes "peek" leaves the trick and the hand in sight
 * @param {...(Child | Child[])} content
 */
export function openSheet(title, classes, ...content) {
  const opener = document.activeElement;
  const close = roundButton("close", "Close", { "data-action": "close", onclick: () => sheet.close() });
  const sheet = /** @type {HTMLDialogElement} */ (
    h(
      `dialog.sheet.${classes}`,
      { "aria-label": title, onclick: (event) => event.target === sheet && sheet.close() },
      h("div.sheet-head", {}, h("h2", {}, title), close),
      h("div.sheet-body", { tabindex: 0, role: "group", "aria-label": title }, ...content),
    )
  );
  sheet.addEventListener("close", () => {
    sheet.remove();
    if (document.querySelector("dialog")) return;
    skipPause();
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  });
  document.body.append(sheet);
  holdPause();
  sheet.showModal();
  return sheet;
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/**
 * Asks before something that can't be taken back.
 * @param {string} title
 * @param {string} text
 * @param {string} verb
 * @param {() => void} act
 */
export function askFirst(title, text, verb, act) {
  const agree = () => {
    closeSheets();
    act();
  };
  const sheet = openSheet(
    title,
    "question",
    h("p", {}, text),
    h(
      "div.buttons",
      {},
      h("button.button", { onclick: () => sheet.close() }, "Cancel"),
      h("button.button.primary", { "data-action": "confirm", onclick: agree }, verb),
    ),
  );
}
