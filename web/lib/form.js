// The controls that settings and free play are made of.
/** @import { Preferences } from "../types.js" */
/** @import { Attributes, Child } from "./dom.js" */
import { icon } from "./art.js";
import { h } from "./dom.js";
import { changeSetting, settings } from "./preferences.js";

/**
 * One of a few values, side by side.
 * @param {string} name
 * @param {string} label
 * @param {[string, Child | Child[]][]} options each value with its label
 * @param {string} current
 * @param {(value: string) => void} change
 * @param {string} [note]
 */
export function choice(name, label, options, current, change, note) {
  const radios = options.map(([value, text]) => {
    const radio = h("input", { type: "radio", name, value, checked: value === current });
    return h("label", { onchange: () => change(value) }, radio, h("span", {}, text));
  });
  const group = h("div.segments", { role: "radiogroup", "aria-label": label }, radios);
  return h("div.field", {}, h("span", {}, label, note && h("small", {}, note)), group);
}

/**
 * A switch that shows a setting and stores it.
 * @param {keyof Preferences} name
 * @param {{label: string, note?: string}} words
 */
export function settingSwitch(name, { label, note }) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ event) =>
    changeSetting(name, event.target.checked);
  return h(
    "label.field.toggle",
    {},
    h("span", {}, label, note && h("small", {}, note)),
    h("input", { type: "checkbox", role: "switch", name, checked: settings[name] === true, onchange }),
  );
}

/**
 * One of many values.
 * @param {string} name
 * @param {string} label
 * @param {[string, string][]} options each value with its label
 * @param {string} current
 * @param {(value: string) => void} change
 */
export function dropdown(name, label, options, current, change) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ event) => change(event.target.value);
  const items = options.map(([value, text]) => h("option", { value, selected: value === current }, text));
  return h("label.field", {}, label, h("select", { name, onchange }, items));
}

/**
 * @param {string} name
 * @param {string} label
 * @param {Attributes} attributes of the input
 */
export function textField(name, label, attributes) {
  const input = h("input", { type: "text", name, autocomplete: "off", spellcheck: "false", ...attributes });
  return h("label.field", {}, label, input);
}

/**
 * Controls under a heading. Opening one fold closes the others.
 * @param {{title: string, note: string}} heading
 * @param {Child[]} controls
 */
export function fold({ title, note }, controls) {
  const summary = h("summary", {}, h("span", {}, title, h("small", {}, note)), icon("forward"));
  const reveal = () => folded.matches("[open]") && folded.scrollIntoView({ block: "nearest" });
  const folded = h("details.fold", { name: "fold", ontoggle: reveal }, summary, h("div", {}, controls));
  return folded;
}
