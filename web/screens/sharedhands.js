// Asking how many hands two early records share. Only the player can know.
/** @import { SharedHandsQuestion } from "../types.js" */
import { h } from "../lib/dom.js";
import { dropdown } from "../lib/form.js";
import { SHARED_HANDS } from "../words/transfer.js";

/**
 * @param {SharedHandsQuestion} question
 * @param {(answer: Record<string, number>) => void} answered
 */
export function sharedHandsQuestion({ pair, text, answers }, answered) {
  const pick = (/** @type {string} */ hands) => answered({ [pair]: Number(hands) });
  const field = dropdown(pair, SHARED_HANDS.label, [["", SHARED_HANDS.choose], ...answers], "", pick);
  field.querySelector("option")?.setAttribute("disabled", "");
  return [h("p", {}, text), field];
}
