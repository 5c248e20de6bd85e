// The table's elements, and drawing one moment of a hand on them.
/** @import { GameView, TableView } from "../types.js" */
import { byId, h, set, write } from "../lib/dom.js";
import { summaryElement } from "../screens/summary.js";
import { bidPad, drawBidPad } from "./bidpad.js";
import { drawHand, handElement } from "./hand.js";
import { clearHint } from "./hint.js";
import { chips, drawScores, factsElement } from "./scores.js";
import { drawSeats, seatElements } from "./seats.js";
import { speechElement } from "./speech.js";
import { drawTools, finishButton, promptElement, toolsElement } from "./tools.js";
import { drawTrick, trickElement } from "./trick.js";

const title = h("h1.unseen");
const [you, ...others] = seatElements;

export const felt = h(
  "div.felt",
  {},
  h("div.cloth", {}, factsElement, others, speechElement, trickElement, bidPad, finishButton),
  h("div.dock", {}, h("div.you", {}, you, promptElement), toolsElement),
  handElement,
);

/**
 * @param {HTMLElement} home
 * @param {HTMLElement} menu
 */
export function buildTable(home, menu) {
  byId("table").append(title, h("div.bar", {}, home, chips, menu), felt, summaryElement);
}

/**
 * @param {TableView} table
 * @param {GameView | null} game null for a moment on the way to the player's turn
 */
export function drawTable(table, game) {
  const turn = game?.turn ?? null;
  write(title, table.caption);
  set(felt, { inert: !!game?.summary });
  clearHint();
  drawScores(table);
  drawSeats(table);
  drawTrick(table.trick, !!turn?.cards.length);
  drawHand(table, turn);
  drawBidPad(turn);
  drawTools(table, game);
}
