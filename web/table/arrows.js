// Moving among the buttons of a group with the arrow keys.
import { focus, set } from "../lib/dom.js";

/** @typedef {(buttons: Element[], place: number, way: number) => Element | undefined} Move */

/** @type {Move} */
const inOrder = (buttons, place, way) => buttons.at((place + way) % buttons.length);

/**
 * A screen reader keeps letters and arrows for itself, except within a few roles, of which this is one.
 * @param {HTMLElement} group
 * @param {Move} [upOrDown]
 */
export function toolbar(group, upOrDown = inOrder) {
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const buttons = [...group.querySelectorAll("button:enabled:not([hidden], [data-played])")];
    const place = buttons.indexOf(/** @type {Element} */ (event.target));
    // From outside the buttons, a step either way starts at that end.
    const back = Math.max(place, 0);
    /** @type {Record<string, () => Element | undefined>} */
    const moves = {
      ArrowLeft: () => inOrder(buttons, back, -1),
      ArrowRight: () => inOrder(buttons, place, 1),
      ArrowUp: () => upOrDown(buttons, back, -1),
      ArrowDown: () => upOrDown(buttons, place, 1),
      Home: () => buttons[0],
      End: () => buttons.at(-1),
    };
    if (!(event.key in moves)) return;
    event.preventDefault();
    focus(moves[event.key]());
  };
  set(group, { role: "toolbar", onkeydown });
}

/** @type {Move} to the nearest button in the row that is drawn above or below */
export function inColumn(buttons, place, way) {
  const boxes = buttons.map((button) => button.getBoundingClientRect());
  const from = boxes[place];
  /** @param {DOMRect} box */
  const distance = ({ y, left, right }) =>
    Math.abs(y - from.y) * innerWidth + Math.abs(left + right - from.left - from.right) / 2;
  const beyond = boxes.filter(({ y }) => (y - from.y) * way > from.height / 2);
  return buttons[boxes.indexOf(beyond.sort((one, other) => distance(one) - distance(other))[0])];
}

/**
 * @param {string} selector
 * @returns {Move} to the next button that matches
 */
export function amongThose(selector) {
  return (buttons, place, way) =>
    buttons.map((_, step) => inOrder(buttons, place, way * (step + 1))).find((it) => it?.matches(selector));
}
