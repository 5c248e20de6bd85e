// The settings sheet.
/** @import { Preferences } from "../types.js" */
import { h } from "../lib/dom.js";
import { choice, toggle } from "../lib/form.js";
import { changeSetting, settings } from "../lib/preferences.js";
import { openSheet } from "../lib/sheet.js";
import { transferButtons } from "./transfer.js";

/** @param {() => void} [afterChange] runs when the sheet closes, if anything was changed */
export function openSettings(afterChange) {
  let changed = false;
  /** @param {keyof Preferences} name */
  const change = (name) => (/** @type {string | boolean} */ value) => {
    changed = true;
    changeSetting(name, value);
  };
  /**
   * @param {"pace" | "shouts" | "tactics" | "theme"} name
   * @param {string} label
   * @param {string[]} options
   * @param {string} [note]
   */
  const pick = (name, label, options, note) => {
    const values = options.map((text) => /** @type {[string, string]} */ ([text.toLowerCase(), text]));
    return choice(name, label, values, settings[name], change(name), note);
  };
  /**
   * @param {"sound" | "fourColour" | "carefulAce" | "autoPlay"} name
   * @param {string} label
   * @param {string} [note]
   */
  const flip = (name, label, note) => toggle(name, label, settings[name], change(name), note);

  const sheet = openSheet(
    "Settings",
    "settings",
    pick("pace", "Pace", ["Slow", "Normal", "Fast"]),
    pick("shouts", "Shouts", ["Off", "Ace", "Everyone"], "They give cards away."),
    pick("theme", "Theme", ["Dark", "Light", "Device"]),
    flip("sound", "Sound"),
    flip("fourColour", "Four-colour deck", "Green clubs and blue diamonds."),
    flip("autoPlay", "Play my only legal card"),
    h("h3", {}, "From the next match"),
    pick("tactics", "Computer tactics", ["Bold", "Classic"], "Bold goes for a set. Classic ducks."),
    flip("carefulAce", "Careful Ace", "Ace thinks about every move, on every level of the ladder."),
    h("h3", {}, "Your progress"),
    transferButtons(),
  );
  sheet.addEventListener("close", () => changed && afterChange?.());
}
