// One of the player's moves, as the coach saw it: a fault beside the better move, or a word of praise.
/** @import { ReviewedMove, ShownMove } from "../types.js" */
import { cardElement } from "../lib/card.js";
import { h } from "../lib/dom.js";
import { withTerms } from "../lib/terms.js";
import { DECISION } from "../words/review.js";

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
 * @param {ReviewedMove} move
 * @param {() => void} show
 * @param {() => void} retry
 */
export function decisionElement({ when, grade, cost, played, better, why, effect }, show, retry) {
  return h(
    `li.decision.${grade}`,
    { "data-cost": cost },
    h(
      "div.moves",
      {},
      h(
        "div.when",
        {},
        h("span.grade", {}, DECISION.grades[grade]),
        h("b", {}, when),
        cost !== null && h("span.cost", {}, DECISION.cost(cost)),
      ),
      h("span.move", {}, h("small", {}, DECISION.played), moveElement(played)),
      better && h("span.move.better", {}, h("small", {}, DECISION.better), moveElement(better)),
    ),
    h("p", {}, withTerms(why), effect && h("small", {}, effect)),
    h(
      "div.buttons",
      {},
      h("button.button", { "data-action": "show", onclick: show }, DECISION.show),
      better && h("button.button", { "data-action": "again", onclick: retry }, DECISION.again),
    ),
  );
}
