// Where each card of a hand lies. Places come from the deal, so nothing moves under the thumb.
/** @import { Card } from "../types.js" */
import { SUIT_NAMES, suitOf } from "../lib/words.js";

/** More would leave under 44 px of each card on a small phone. */
const ROW = 7;

/**
 * @param {Card[]} cards ascending
 * @returns {Card[][]} the four suits, in alternating colours, each from high to low
 */
export function bySuit(cards) {
  return Object.keys(SUIT_NAMES).map((suit) => cards.filter((card) => suitOf(card) === suit).reverse());
}

/**
 * Each card's place in one row and in two, in steps from the middle. The style sheet picks which applies.
 * @param {Card[]} dealt
 */
export function placesOf(dealt) {
  const suits = bySuit(dealt);
  const sorted = suits.flat();
  const front = frontRow(suits);
  const back = sorted.filter((card) => !front.includes(card));
  /**
   * @param {Card} card
   * @param {Card[]} row
   */
  const offset = (card, row) => row.indexOf(card) - (row.length - 1) / 2;
  return sorted.map((card) => {
    const inFront = front.includes(card);
    return {
      card,
      single: offset(card, sorted),
      double: offset(card, inFront ? front : back),
      front: +inFront,
    };
  });
}

/**
 * Whole suits in each row where they fit, with the spades nearest the thumb.
 * @param {Card[][]} suits
 */
function frontRow([spades, ...others]) {
  const total = spades.length + others.flat().length;
  const choices = Array.from({ length: 2 ** others.length }, (_, mask) =>
    spades.concat(...others.filter((_suit, index) => mask & (1 << index))),
  );
  const whole = choices.find((row) => row.length <= ROW && total - row.length <= ROW);
  return whole ?? spades.concat(...others).slice(-ROW);
}
