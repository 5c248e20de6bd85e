// Cards and moves as the review shows them: a move as cards or a bid, and a holding as a line of text.
/** @import { Face, ShownMove } from "../types.js" */

import { suitSign } from "../lib/art.js";
import { cardElement } from "../lib/card.js";
import { h } from "../lib/dom.js";
import { bySuit } from "../table/layout.js";
import { SPOKEN } from "../words/spoken.js";
import { rankLabel } from "./tracker.js";

/** @param {ShownMove} move */
export function moveElement({ cards, word }) {
  if (!cards.length) return h("span.bid", { "data-long": word.length > 3 }, word);
  return h(
    "span.cards",
    {},
    cards.map((face) => cardElement(face, "span")),
  );
}

/**
 * @param {Face[]} held
 * @param {Face[]} chosen those to mark
 */
export function holdingElement(held, chosen) {
  const suits = bySuit(held).filter((suit) => suit.length);
  /** @param {Face} face */
  const rank = (face) => [
    " ",
    h(chosen.some(({ card }) => card === face.card) ? "mark" : "span", {}, rankLabel(face)),
  ];
  return h(
    "p.holding",
    { role: "img", "aria-label": suits.map(SPOKEN.suit).join(" ") },
    suits.map((suit) => h("span", { "aria-hidden": "true" }, suitSign(suit[0].suit), suit.flatMap(rank))),
  );
}
