// The controls that settings and free play are made of.
import { h } from "./dom.js";

/**
 * One of a few values, side by side.
 * @param {string} name
 * @param {string} label
 * @param {[string, string][]} options each value with its label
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
 * @param {string} name
 * @param {string} label
 * @param {boolean} checked
 * @param {(on: boolean) => void} change
 * @param {string} [note]
 */
export function toggle(name, label, checked, change, note) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ event) => change(event.target.checked);
  return h(
    "label.field.toggle",
    {},
    h("span", {}, label, note && h("small", {}, note)),
    h("input", { type: "checkbox", role: "switch", name, checked, onchange }),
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
