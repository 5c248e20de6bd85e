// The settings sheet.
/** @import { Child } from "../lib/dom.js" */
import { suitSign } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { choice, fold, settingSwitch, textField } from "../lib/form.js";
import { changeSetting, settings } from "../lib/preferences.js";
import { openSheet } from "../lib/sheet.js";
import { SETTINGS } from "../words/settings.js";
import { transferButtons } from "./transfer.js";

/** @typedef {keyof typeof SETTINGS.each} Name */

const LONGEST_NAME = 12;

/** @param {() => void} [afterChange] runs when the sheet closes, if anything was changed */
export function openSettings(afterChange) {
  const before = JSON.stringify(settings);
  const { groups, name } = SETTINGS;
  const nameField = textField("name", name.label, {
    value: settings.name,
    placeholder: name.blank,
    maxlength: LONGEST_NAME,
    oninput: (event) => changeSetting("name", event.target.value),
  });
  const sheet = openSheet(
    SETTINGS.title,
    "settings",
    // Outside the folds, since whoever needs it can't yet read their headings.
    controls("textSize"),
    fold(groups.play, controls("pace", "sound", "lift", "autoPlay", "warn", "keys")),
    fold(groups.cards, controls("suitOrder", "rankOrder", "largeFaces", "fourColour", "backs")),
    fold(groups.table, [nameField, ...controls("theme", "cloth", "tracker", "words")]),
    fold(groups.players, controls("carefulAce", "shouts", "tactics")),
    h("h3", {}, SETTINGS.progress),
    transferButtons(),
  );
  sheet.addEventListener("close", () => JSON.stringify(settings) !== before && afterChange?.());
}

/** @param {...Name} names */
function controls(...names) {
  return names.map((name) => {
    /** @type {{label: string, note?: string, values?: Record<string, string>}} */
    const { label, note, values } = SETTINGS.each[name];
    if (!values) return settingSwitch(name, { label, note });
    /** @type {[string, Child[]][]} */
    const options = Object.entries(values).map(([value, text]) => [value, shown(name, value, text)]);
    return choice(name, label, options, String(settings[name]), (value) => changeSetting(name, value), note);
  });
}

/**
 * What a value looks like, where that says more than its name.
 * @param {Name} name
 * @param {string} value
 * @param {string} text
 * @returns {Child[]}
 */
function shown(name, value, text) {
  if (name === "suitOrder") return [...value].map(suitSign);
  if (name === "words") return [h("b", { translate: "no" }, text)];
  return [["cloth", "backs"].includes(name) && h("i.swatch", { [`data-${name}`]: value }), text];
}
