// Asking how many hands two early records share. Only the player can know.
/** @import { CommonHandsQuestion } from "../types.js" */
import { h } from "../lib/dom.js";
import { dropdown } from "../lib/form.js";
import { COMMON_HANDS } from "../words/transfer.js";

/**
 * @param {CommonHandsQuestion} question
 * @param {(answer: Record<string, number>) => void} answered
 */
export function commonHandsQuestion({ pair, text, answers }, answered) {
  const pick = (/** @type {string} */ hands) => answered({ [pair]: Number(hands) });
  const field = dropdown(pair, COMMON_HANDS.label, [["", COMMON_HANDS.choose], ...answers], "", pick);
  field.querySelector("option")?.setAttribute("disabled", "");
  return [h("p", {}, text), field];
}
