// The one slot that shouts, hints, reasons and prompts share.
/** @import { Seat } from "../types.js" */
import { fill, h, set } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { move } from "../lib/motion.js";
import { SEAT_NAMES } from "../lib/words.js";

/** The characters that fit between the seats. */
const SLOT = 56;

const bubble = h("p.bubble", { hidden: true });
export const speechElement = h("div.speech", {}, bubble);

/**
 * @param {string} text
 * @param {Seat | "note" | "hint"} speaker
 */
export function say(text, speaker) {
  set(fill(bubble, text), { hidden: false, "data-speaker": speaker });
  set(speechElement, { "data-speaker": speaker, "data-long": text.length > SLOT });
  announce(typeof speaker === "number" ? `${SEAT_NAMES[speaker]}: ${text}` : text);
  move(bubble, [{ opacity: 0, transform: "scale(0.9)" }, {}], 180);
}

export function hush() {
  fill(bubble).hidden = true;
}
