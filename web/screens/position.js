// A position in a review, as the player saw it, and a second guess at the move.
/** @import { Face, PositionView, ReviewedMove } from "../types.js" */
/** @import { Which } from "./review.js" */

import { cardElement } from "../lib/card.js";
import { ask } from "../lib/commands.js";
import { fill, h, set } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { withTerms } from "../lib/terms.js";
import { SEAT_NAMES, sentence } from "../lib/words.js";
import { bySuit } from "../table/layout.js";
import { GUESS } from "../words/review.js";
import { holdingElement } from "./holding.js";

/**
 * The cards that lay on the table, since a reason speaks of them.
 * @param {PositionView} position
 */
export function trickSoFar({ trick }) {
  const plays = trick.map(([seat, face]) =>
    h("li", {}, h("small", { translate: "no" }, SEAT_NAMES[seat]), cardElement(face, "span")),
  );
  return plays.length > 0 && h("ol.so-far", { "aria-label": GUESS.trick }, plays);
}

/**
 * @param {ReviewedMove} move
 * @param {Which} which
 * @param {(guess: string) => void} found called with the name of a move that is right
 */
export function guessPanel({ hand, move, position, played }, { match }, found) {
  const verdict = h("p.refusal");

  /** @type {(key: HTMLElement, name: string, choice: {card: string} | {bid: number}) => HTMLElement} */
  const guessing = (key, name, choice) => {
    const onclick = async () => {
      const { answer, error = "" } = await ask({ do: "guess", match, hand, move, ...choice });
      if (answer?.right) return found(name);
      set(key, { "data-wrong": true });
      fill(
        verdict,
        answer ? [h("b", {}, GUESS.wrong), " ", ...withTerms(answer.risk ?? "")] : sentence(error),
      );
      announce(verdict.textContent);
      verdict.scrollIntoView({ block: "nearest" });
    };
    return set(key, { onclick });
  };

  /** @param {Face} face */
  const cardKey = (face) => {
    const open = position.cards.includes(face.card) && face.card !== played.cards[0].card;
    const key = set(cardElement(face, "button"), { "data-guess": face.card, disabled: !open });
    return guessing(key, `the ${face.name}`, { card: face.card });
  };
  /** @param {[number, string]} bid */
  const bidKey = ([bid, name]) =>
    guessing(h("button.bid", { "data-guess": bid, disabled: name === played.word }, name), name, { bid });

  const bidding = position.bids.length > 0;
  const keys = bidding ? position.bids.map(bidKey) : bySuit(position.holding).flat().map(cardKey);
  return h(
    "div.guess",
    {},
    tallies(position, bidding),
    bidding && holdingElement(position.holding, []),
    h("div.options", { role: "group", "aria-label": bidding ? GUESS.bids : GUESS.cards }, keys),
    verdict,
  );
}

/**
 * @param {PositionView} position
 * @param {boolean} bidding
 */
function tallies({ seats }, bidding) {
  const known = seats
    .filter(({ tally }) => tally !== null)
    .map(({ seat, side, tally }) =>
      h("span", {}, h(`b.team-${side}`, { translate: "no" }, SEAT_NAMES[seat]), ` ${tally}`),
    );
  return (
    known.length > 0 && h("p.whose", {}, h("span", {}, bidding ? GUESS.bidsSoFar : GUESS.tallies), known)
  );
}
