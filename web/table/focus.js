// Where focus is on the table. A screen reader stops talking whenever it moves, so it moves as seldom as it can.
import { instant } from "../lib/address.js";
import { focus } from "../lib/dom.js";
import { holdAnnouncements, SETTLE } from "../lib/messages.js";
import { sleep } from "../platform/sleep.js";
import { focusHand, handElement } from "./hand.js";
import { focusPad } from "./pad.js";
import { cardInDoubt, state } from "./state.js";
import { focusMainTool } from "./tools.js";

/** Whether cards are being typed. Focus then stays on the hand as a whole, so no card is read out unasked. */
const hand = { typing: false };
handElement.addEventListener("blur", () => {
  hand.typing = false;
});

export function focusForTyping() {
  focus(handElement);
  hand.typing = true;
}

const focusStays = () => hand.typing && state.sitting?.phase === "your-play";

/** Chromium tells of a move of focus before other changes, so a card just made playable would be called dimmed. */
export async function letHandSettle() {
  const atTheKeys = !document.documentElement.hasAttribute("data-pointer");
  if (atTheKeys && !instant && !focusStays() && state.sitting?.turn?.cards.length) await sleep(SETTLE);
}

/** For when the table has come to rest on the player's turn. */
export function focusTurn() {
  const turn = state.sitting?.turn;
  if (cardInDoubt() || turn?.keys.length) focusMainTool();
  else if (!turn?.cards.length) focusPad();
  else if (!focusStays() && !document.activeElement?.matches('.tool[data-action="undo"]')) focusHand();
}

function focusIsLost() {
  const focused = document.activeElement;
  return !focused || focused === document.body || !!focused.closest("[hidden]");
}

/**
 * For after each drawing, which may have taken away whatever had focus.
 * @param {boolean} wasOnTable
 */
export function keepFocus(wasOnTable) {
  // Even if focus will stay: Orca drops an announcement that a redrawing of the table follows closely.
  const turnIsComing = !!state.sitting && document.body.dataset.phase === "waiting";
  holdAnnouncements(turnIsComing && !state.held);
  if (!state.table || (state.resting && !wasOnTable)) return;
  if (focusIsLost()) requestAnimationFrame(() => focusIsLost() && focus(handElement));
}

// The turn may have come while a sheet was in the way.
addEventListener("sheetsclosed", () => state.resting && state.sitting?.turn && focusIsLost() && focusTurn());
