// Time on the table: pauses that a tap can skip or hold, and movement that can be off.
import { instant } from "./address.js";

const PACES = { slow: 1.8, normal: 1, fast: 0.6 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {{stretch: number, held: boolean, endPause: (() => void) | null, endWait: (() => void) | null}} */
const clock = { stretch: 1, held: false, endPause: null, endWait: null };

/** @param {keyof typeof PACES} pace */
export function setPace(pace) {
  clock.stretch = PACES[pace];
}

export function movementAllowed() {
  return !instant && !reducedMotion.matches;
}

/**
 * Kept under reduced motion, so that a trick can still be read.
 * @param {number} milliseconds at the normal pace
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  if (instant) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = setTimeout(() => clock.held || end(), milliseconds * clock.stretch);
    const end = () => {
      clearTimeout(timer);
      if (clock.endPause === end) clock.endPause = null;
      resolve();
    };
    clock.endPause = end;
  });
}

/** Keeps the table as it is until the pause is skipped. */
export function holdPause() {
  clock.held = true;
}

export function skipPause() {
  clock.held = false;
  clock.endPause?.();
}

/**
 * A pause that only `goOn` ends, and not the closing of a sheet.
 * @returns {Promise<void>}
 */
export function untilToldToGoOn() {
  return new Promise((resolve) => {
    clock.endWait = resolve;
  });
}

export function goOn() {
  skipPause();
  clock.endWait?.();
}

/**
 * Animates transform and opacity only, which the compositor does by itself.
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {number} milliseconds at the normal pace
 * @param {KeyframeAnimationOptions} [options]
 */
export async function move(element, keyframes, milliseconds, { delay = 0, ...options } = {}) {
  if (!movementAllowed()) return;
  const timing = { duration: milliseconds * clock.stretch, delay: delay * clock.stretch };
  const easing = "cubic-bezier(0.2, 0.7, 0.2, 1)";
  // An animation is cancelled, which is no fault, when its element leaves the page.
  await element
    .animate(keyframes, { easing, fill: "backwards", ...timing, ...options })
    .finished.catch(() => {});
}

/**
 * The transform that lays `element` over `other`. Measuring forces a layout, so call it only once a frame's
 * writes are done.
 * @param {Element} element
 * @param {Element} other
 */
export function onto(element, other) {
  if (!movementAllowed()) return "none";
  const [own, box] = [element.getBoundingClientRect(), other.getBoundingClientRect()];
  const x = box.x + box.width / 2 - own.x - own.width / 2;
  const y = box.y + box.height / 2 - own.y - own.height / 2;
  return `translate(${x}px, ${y}px) scale(${box.height / own.height})`;
}

/** Takes the restyling and the layout out of the next frame, which also has the paint to do. */
export function layOutNow() {
  document.body.getBoundingClientRect();
}

/**
 * Counts a number up or down to its new value.
 * @param {number} from
 * @param {number} to
 * @param {(value: number) => void} show
 */
export function countTo(from, to, show) {
  if (!movementAllowed() || from === to) return show(to);
  const start = performance.now();
  const frame = () => {
    const left = Math.max(0, 1 - (performance.now() - start) / (800 * clock.stretch));
    show(Math.round(to - (to - from) * left ** 3));
    if (left) requestAnimationFrame(frame);
  };
  frame();
}
