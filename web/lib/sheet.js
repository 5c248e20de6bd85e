// Sheets: modal dialogs that exist only while they are open. The table waits behind them.
/** @import { Child } from "./dom.js" */
import { SHEETS } from "../words/sheets.js";
import { roundButton } from "./art.js";
import { extendHistory } from "./back.js";
import { focus, h, set } from "./dom.js";
import { announce, forgetAnnouncements, keepNotices, liveRegions, notify } from "./messages.js";
import { holdPause, skipPause } from "./motion.js";
import { guardTaps, liesUnderLastTap } from "./taps.js";

/**
 * @param {string} title
 * @param {string} classes "peek" leaves the trick and the hand in sight
 * @param {...(Child | Child[])} content
 */
export function openSheet(title, classes, ...content) {
  // A double tap on something that asks Python first would otherwise open its sheet twice.
  closeSheets(`.${classes}[aria-label="${CSS.escape(title)}"]`);
  const opener = document.activeElement;
  // In Chromium, Orca says nothing when focus returns from a sheet, so the key would seem to have failed.
  const oncancel = () => announce(SHEETS.closed);
  const dismiss = () => {
    oncancel();
    sheet.close();
  };
  const close = roundButton("close", SHEETS.close, { "data-action": "close", onclick: dismiss });
  const [notices, announcer] = liveRegions();
  const sheet = /** @type {HTMLDialogElement} */ (
    h(
      `dialog.sheet.${classes}`,
      { "aria-label": title, oncancel, onclick: (event) => event.target === sheet && sheet.close() },
      h("div.sheet-head", {}, h("h2", {}, title), close),
      notices,
      h("div.sheet-body", { tabindex: 0, role: "group", "aria-label": title }, ...content),
      announcer,
    )
  );
  sheet.addEventListener("close", () => {
    keepNotices(sheet);
    sheet.remove();
    const beneath = [...document.querySelectorAll("dialog, main")].at(-1);
    if (beneath) guardTaps(beneath);
    if (document.querySelector("dialog")) return;
    skipPause();
    if (document.activeElement === document.body) focus(opener);
    dispatchEvent(new Event("sheetsclosed"));
  });
  forgetAnnouncements();
  document.body.append(sheet);
  holdPause();
  guardTaps(sheet);
  sheet.showModal();
  // Orca doesn't say a dialog's name. A question is short, and its answers make no sense without it.
  announce(title);
  if (sheet.matches(".question")) announce(sheet.querySelector(".sheet-body > p")?.textContent ?? "");
  extendHistory();
  return sheet;
}

/**
 * Opens a screen that the first bid doesn't need, and that is fetched only now.
 * @template T
 * @param {Promise<T>} module as in `import("./help.js")`
 * @param {(module: T) => unknown} open
 */
export function whenLoaded(module, open) {
  return module.then(open, () => notify(SHEETS.notLoaded));
}

/** @param {string} [only] a selector */
export function closeSheets(only = "*") {
  for (const sheet of document.querySelectorAll("dialog")) if (sheet.matches(only)) sheet.close();
}

/**
 * Takes a button from behind a sheet, where it can't be pressed, until the sheet closes.
 * @param {HTMLDialogElement} sheet
 * @param {Element} button
 */
export function borrow(sheet, button) {
  const standIn = set(/** @type {Element} */ (button.cloneNode(true)), { "data-action": null });
  const giveBack = () => {
    if (!standIn.isConnected) return;
    const focused = document.activeElement === standIn;
    standIn.replaceWith(button);
    if (focused) focus(button);
    sheet.close();
  };
  button.replaceWith(standIn);
  // A close event comes late, and the button's own action, or the key after Escape, needs it back at once.
  sheet.addEventListener("click", (event) => event.composedPath().includes(button) && giveBack(), true);
  for (const ending of ["cancel", "close"]) sheet.addEventListener(ending, giveBack);
  return button;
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
  const cancel = h("button.button", { onclick: () => sheet.close() }, SHEETS.cancel);
  const confirm = h("button.button.primary", { "data-action": "confirm", "data-destroys": true }, verb);
  set(confirm, { onclick: agree });
  const sheet = openSheet(title, "question", h("p", {}, text), h("div.buttons.even", {}, cancel, confirm));
  if (liesUnderLastTap(confirm)) confirm.after(cancel);
}
