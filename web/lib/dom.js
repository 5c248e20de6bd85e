// Building elements. Strings only ever become text nodes, so nothing can smuggle in markup.
import { isLabel, worded } from "./books.js";

/**
 * @typedef {Node | string | number | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes
 */

/**
 * An HTML element, as in `h("p.note", { id: "x" }, "text")`. A function is a listener, as in `onclick`.
 * @param {string} spec a tag, then classes
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function h(spec, attributes = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag);
  if (tag === "button") element.setAttribute("type", "button");
  return fill(set(element, { class: classes.join(" ") || null, ...attributes }), ...children);
}

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/**
 * True makes an empty attribute; false and null remove it.
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === false || value == null) element.removeAttribute(name);
    else {
      const plain = value === true ? "" : String(value);
      const text = isLabel(name) ? worded(plain, element) : plain;
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
  return element;
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const kept = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(
    ...kept.map((child) => (child instanceof Node ? child : worded(String(child), element))),
  );
  return element;
}

/**
 * For text that is drawn often and changes seldom: putting the same words in again costs a layout.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  const shown = worded(text, element);
  if (element.textContent !== shown) element.textContent = shown;
}

/**
 * Sets custom properties, through which the style sheets do the layout.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Record<string, number | string>} values
 */
export function vars(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

/** @param {string} id of an element in index.html */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Brings the element into sight too, for someone at the keys. Nothing scrolls from under a finger.
 * @param {Element | null | undefined} element
 */
export function focus(element) {
  if (!(element instanceof HTMLElement)) return;
  element.focus({ preventScroll: true });
  if (!document.documentElement.hasAttribute("data-pointer")) element.scrollIntoView({ block: "nearest" });
}
