// The table's elements, and drawing the state on them. Drawing only writes: it never measures.
import { byId, h, set, write } from "../lib/dom.js";
import { asideElement, showMoment } from "../screens/aside.js";
import { summaryElement } from "../screens/summary.js";
import { drawHand, handElement } from "./hand.js";
import { drawPad, padElement } from "./pad.js";
import { chipsElement, drawScores, factsElement } from "./scores.js";
import { drawSeats, seatElements } from "./seats.js";
import { drawSpeech, speechElement } from "./speech.js";
import { state } from "./state.js";
import { drawTools, finishButton, promptElement, ribbonButton, toolsElement } from "./tools.js";
import { drawTrick, trickElement } from "./trick.js";

const title = h("h1.unseen");
const [you, ...others] = seatElements;
const middle = h("div.middle", {}, h("div.centre", {}, trickElement), padElement, finishButton);

export const felt = h(
  "div.felt",
  {},
  ribbonButton,
  h("div.cloth", {}, factsElement, others, speechElement, middle),
  h("div.dock", {}, h("div.you", {}, you, promptElement), toolsElement),
  handElement,
);

/**
 * @param {HTMLElement} home
 * @param {HTMLElement} menu
 */
export function buildTable(home, menu) {
  byId("table").append(title, h("div.bar", {}, home, chipsElement, menu), felt, asideElement, summaryElement);
}

export function drawTable() {
  const { table } = state;
  felt.hidden = !table;
  if (!table) return;
  if (state.sitting) set(byId("table"), { "data-unscored": !state.sitting.scored });
  write(title, table.caption);
  for (const part of [felt, asideElement]) set(part, { inert: state.resting && !!state.sitting?.summary });
  for (const draw of [drawScores, drawSeats, drawTrick, drawHand, drawPad, drawTools, drawSpeech])
    draw(table);
  showMoment(table);
  felt.dispatchEvent(new Event("drawn"));
}
