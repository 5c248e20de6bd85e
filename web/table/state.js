// What the table shows. Everything else in this folder changes it, or draws it.
/** @import { Card, Command, SittingView, HintView, Seat, Step, TableView } from "../types.js" */
import { instant } from "../lib/address.js";
import { layOutNow } from "../lib/motion.js";
import { sleep } from "../platform/sleep.js";

/**
 * @typedef {object} Speech
 * @property {string} text
 * @property {Seat | "note" | "hint" | "reason"} speaker
 * @property {string | null} [footnote]
 *
 * @typedef {object} State
 * @property {SittingView | null} sitting where the latest reply comes to rest; an older one stops when this changes
 * @property {TableView | null} table the moment on show, which may be on the way there
 * @property {Step[]} steps those of that reply that have been shown so far
 * @property {boolean} resting whether it has got there
 * @property {boolean} held whether it waits for a tap before it goes on
 * @property {Card[]} picked lifted from the hand: to pass, to play on a second tap, or ahead of the turn
 * @property {Command | null} doubted a move that Python asked about instead of making it
 * @property {HintView | null} hint
 * @property {Speech | null} speech
 */

/** @type {Readonly<State>} */
export const state = {
  sitting: null,
  table: null,
  steps: [],
  resting: false,
  held: false,
  picked: [],
  doubted: null,
  hint: null,
  speech: null,
};

/** @type {{draw: () => void, next: Promise<void> | null}} */
const frames = { draw() {}, next: null };

/** @param {() => void} draw */
export function drawWith(draw) {
  frames.draw = draw;
}

/**
 * All the changes of one task are drawn and laid out together in the next, so that a slow phone never spends one
 * long task on a tap, the layout and the paint. The promise settles in the frame that follows, before its paint, which
 * is the one time to measure or to move focus.
 * @param {Partial<State>} changes
 */
export async function change(changes) {
  Object.assign(state, changes);
  if (instant) return frames.draw();
  frames.next ??= sleep(0).then(async () => {
    frames.next = null;
    frames.draw();
    layOutNow();
    await new Promise(requestAnimationFrame);
  });
  return frames.next;
}

/** What the player may do now. */
export function turn() {
  return state.resting && !cardInDoubt() ? (state.sitting?.turn ?? null) : null;
}

/** Such a card lies on the table until it is taken back or let stand. */
export function cardInDoubt() {
  return state.resting && state.doubted?.do === "play";
}
