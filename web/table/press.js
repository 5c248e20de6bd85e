// Bids and cards are played on release, so that sliding off cancels and a hurried tap does no harm.
import { instant } from "../lib/address.js";

/** A press that begins this soon after the turn does was meant to skip a pause. */
const GRACE = 300;
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

let turnBegan = 0;

export function beginTurn() {
  turnBegan = performance.now();
}

/**
 * Makes the buttons in `group` answer deliberate presses, and the arrow keys move between them.
 * @param {HTMLElement} group
 * @param {(button: HTMLElement) => void} choose
 */
export function onPress(group, choose) {
  /** @type {{button: HTMLElement, pointer: number, at: number} | null} */
  let press = null;
  const release = () => {
    press?.button.classList.remove("pressed");
    press = null;
  };
  /** @param {PointerEvent} event */
  const stillOn = (event) =>
    buttonAt(document.elementFromPoint(event.clientX, event.clientY)) === press?.button;
  /** @param {number} at */
  const deliberate = (at) => myTurn() && (instant || at >= turnBegan + GRACE);

  group.addEventListener("pointerdown", (event) => {
    release();
    const button = buttonAt(event.target);
    if (!button || event.button !== 0 || !deliberate(performance.now())) return;
    press = { button, pointer: event.pointerId, at: performance.now() };
    button.classList.add("pressed");
  });
  addEventListener("pointermove", (event) => press?.button.classList.toggle("pressed", stillOn(event)));
  addEventListener("pointercancel", release);
  addEventListener("pointerup", (event) => {
    if (press?.pointer !== event.pointerId) return;
    const chosen = stillOn(event) && deliberate(press.at) && press.button;
    release();
    if (chosen) choose(chosen);
  });
  // A click with no count comes from the keyboard or a screen reader.
  group.addEventListener("click", (event) => {
    const button = buttonAt(event.target);
    if (button && event.detail === 0 && myTurn()) choose(button);
  });
  group.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    const buttons = /** @type {HTMLElement[]} */ ([...group.querySelectorAll("button:enabled")]);
    const place = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
    buttons.at((place + STEPS[/** @type {keyof typeof STEPS} */ (event.key)]) % buttons.length)?.focus();
  });
}

export function myTurn() {
  return ["your-bid", "your-play"].includes(document.body.dataset.phase ?? "");
}

/** @param {EventTarget | null} target */
function buttonAt(target) {
  return target instanceof Element ? target.closest("button") : null;
}
