// Portraits, icons, suits, and the buttons made of them.
/** @import { Attributes } from "./dom.js" */
import { h, svg } from "./dom.js";
import { SUIT_OUTLINES } from "./outlines.js";
import { SUIT_NAMES } from "./words.js";

const PORTRAITS = ["you", "duke", "ace", "vex"];

/**
 * @param {number} seat
 * @param {number} [side] gives the ring its colour
 */
export function portrait(seat, side) {
  const spec = side === undefined ? "img.portrait" : `img.portrait.team-${side}`;
  return h(spec, { src: `art/${PORTRAITS[seat]}.svg`, alt: "", draggable: "false" });
}

/** @param {string} name of a drawing in art/icons.svg */
export function icon(name) {
  const box = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", box, svg("use", { href: `#icon-${name}` }));
}

/** @param {string} suit */
export function suitSign(suit) {
  const box = { class: `sign suit-${suit}`, viewBox: "-11 -11 22 22", role: "img" };
  return svg("svg", { ...box, "aria-label": SUIT_NAMES[suit] }, svg("path", { d: SUIT_OUTLINES[suit] }));
}

/**
 * @param {string} name the icon's
 * @param {string} label
 * @param {Attributes} attributes
 */
export function roundButton(name, label, attributes) {
  return h("button.round", { "aria-label": label, title: label, ...attributes }, icon(name));
}
