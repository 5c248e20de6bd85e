// Stepping through a finished hand with all four hands face up.
/** @import { Card, Review, Seat } from "../types.js" */
import { portrait, roundButton, suitSign } from "../lib/art.js";
import { cardElement } from "../lib/card.js";
import { fill, focus, h, set } from "../lib/dom.js";
import { bidName, rankOf, SEAT_NAMES, suitOf } from "../lib/words.js";
import { bySuit } from "../table/layout.js";

/**
 * @param {Review} review
 * @param {string} southName
 */
export function replayBoard({ deal, bids, tricks }, southName) {
  /** 0 is the bidding; then come the tricks. */
  let step = 0;
  const title = h("b", { "aria-live": "polite" });
  const rows = h("ol.plays");
  const back = roundButton("back", "Previous trick", { onclick: () => draw(step - 1) });
  const forward = roundButton("forward", "Next trick", { onclick: () => draw(step + 1) });
  const element = h("div.board", {}, h("div.stepper", {}, back, title, forward), rows);

  /**
   * @param {Seat} seat
   * @param {HTMLElement} move
   * @param {string | null} why
   */
  function row(seat, move, why) {
    const gone = tricks.slice(0, Math.max(0, step - 1)).flatMap(({ plays }) => plays.map(({ card }) => card));
    const now = tricks[step - 1];
    const won = tricks.slice(0, step).filter(({ winner }) => winner === seat).length;
    const bid = bidName(bids.find((each) => each.seat === seat)?.bid ?? 0);
    const name = h(`b.team-${seat % 2}`, {}, seat ? SEAT_NAMES[seat] : southName);
    const held = deal[seat].filter((card) => !gone.includes(card));
    return h(
      "li",
      { "data-winning": now?.winner === seat },
      move,
      h(
        "p.whose",
        {},
        portrait(seat),
        name,
        now && `${won} / ${bid}`,
        now?.winner === seat && h("em", {}, "wins"),
      ),
      holding(held, now?.plays.find((play) => play.seat === seat)?.card),
      h("small", {}, why),
    );
  }

  /** @param {number} wanted */
  function draw(wanted) {
    step = Math.max(0, Math.min(wanted, tricks.length));
    fill(title, step ? `Trick ${step} of ${tricks.length}` : "The bids");
    set(back, { "aria-disabled": String(step === 0) });
    set(forward, { "aria-disabled": String(step === tricks.length) });
    fill(
      rows,
      step
        ? tricks[step - 1].plays.map(({ seat, card, why }) => row(seat, cardElement(card), why))
        : bids.map(({ seat, bid, why }) => row(seat, h("span.bid", {}, bidName(bid)), why)),
    );
  }

  draw(0);
  return {
    element,
    /** @param {number} trick */
    show(trick) {
      draw(trick);
      element.scrollIntoView({ block: "start" });
      focus(forward);
    },
  };
}

/**
 * @param {Card[]} cards
 * @param {Card | undefined} played
 */
function holding(cards, played) {
  const suits = bySuit(cards).filter((suit) => suit.length);
  /** @param {Card} card */
  const rank = (card) => [" ", h(card === played ? "mark" : "span", {}, rankOf(card))];
  return h(
    "p.holding",
    {},
    suits.map((suit) => h("span", {}, suitSign(suitOf(suit[0])), suit.flatMap(rank))),
  );
}
