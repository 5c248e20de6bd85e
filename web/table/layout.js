// Where each card of a hand lies. Places come from the deal, so nothing moves under the thumb.
/** @import { Face } from "../types.js" */
import { settings } from "../lib/preferences.js";

/** More would leave under 44 px of each card on a small phone. */
const ROW = 7;

/**
 * @param {Face[]} faces ascending
 * @returns {Face[][]} the suits, and the cards in each, in the order that the player likes
 */
export function bySuit(faces) {
  const ranked = settings.rankOrder === "high" ? [...faces].reverse() : faces;
  return [...settings.suitOrder].map((suit) => ranked.filter((face) => face.suit === suit));
}

/**
 * Each card's place in one row and in two, in steps from the middle. The style sheet picks which applies.
 * @template T
 * @param {T[][]} suits
 */
export function placesOf(suits) {
  const all = suits.flat();
  const front = frontRow(suits);
  const back = all.filter((card) => !front.includes(card));
  /**
   * @param {T} card
   * @param {T[]} row
   */
  const offset = (card, row) => row.indexOf(card) - (row.length - 1) / 2;
  return all.map((card) => {
    const row = front.includes(card) ? front : back;
    return {
      single: offset(card, all),
      double: offset(card, row),
      front: +(row === front),
      row: Math.max(ROW, row.length),
    };
  });
}

/** @param {number} cards of no known suit */
export function placesInOrder(cards) {
  return placesOf([[...Array(cards).keys()]]);
}

/**
 * Whole suits in each row where they fit, with the first suit nearest the thumb.
 * @template T
 * @param {T[][]} suits
 */
function frontRow([first, ...others]) {
  const all = first.concat(...others);
  if (all.length <= ROW) return all;
  const most = Math.max(ROW, Math.ceil(all.length / 2));
  const choices = Array.from({ length: 2 ** others.length }, (_, mask) =>
    first.concat(...others.filter((_suit, index) => mask & (1 << index))),
  );
  return choices.find((row) => row.length <= most && all.length - row.length <= most) ?? all.slice(-most);
}
