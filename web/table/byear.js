// Fetches the single keys and the spoken facts, which the first bid doesn't need.
import { announce } from "../lib/messages.js";
import { settings } from "../lib/preferences.js";
import { whenLoaded } from "../lib/sheet.js";
import { TABLE } from "../words/table.js";
import { state } from "./state.js";

const visit = { glances: false, keysMentioned: false };
/** @type {Promise<unknown>} */
let lastKey = Promise.resolve();

/** Once it is there, the glance keeps itself up to date. */
export function loadGlance() {
  if (visit.glances || state.table?.phase !== "play") return;
  visit.glances = true;
  whenLoaded(import("../keys/glance.js"), (it) => it.showGlance());
}

/** Once in a visit, where there seems to be a keyboard. */
export function mentionKeys() {
  const keyboard =
    !document.documentElement.hasAttribute("data-pointer") || matchMedia("(any-hover)").matches;
  if (visit.keysMentioned || !settings.keys || !keyboard) return;
  visit.keysMentioned = true;
  announce(TABLE.aboutKeys);
}

addEventListener("keydown", ({ key, altKey, ctrlKey, metaKey, repeat, target }) => {
  const taken =
    document.querySelector("dialog[open]") ||
    /** @type {Element} */ (target).matches?.("input[type=text], textarea");
  if (!settings.keys || taken || altKey || ctrlKey || metaKey || repeat || key === "Shift") return;
  // Each key waits for the one before, since imports that are under way together may settle in any order.
  lastKey = lastKey
    .then(() => whenLoaded(import("../keys/keys.js"), (it) => it.onKey(key.toUpperCase())))
    .catch(reportError);
});
