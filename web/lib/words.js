// How names, cards and numbers are written and spoken.

const YOU = "You";
export const SEAT_NAMES = [YOU, "Duke", "Ace", "Vex"];
/** @param {string} name empty for none */
export function nameThePlayer(name) {
  SEAT_NAMES[0] = name || YOU;
}

export const TEAM_NAMES = ["Us", "Them"];
/** @type {Record<string, string>} */
export const SUIT_NAMES = { S: "spades", H: "hearts", C: "clubs", D: "diamonds" };
/** @type {Record<string, string>} */
const RANK_NAMES = { J: "jack", Q: "queen", K: "king", A: "ace" };

/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);
/** @param {string} card */
export const suitOf = (card) => card.slice(-1);
/** @param {string} card */
export const cardName = (card) =>
  `${RANK_NAMES[rankOf(card)] ?? rankOf(card)} of ${SUIT_NAMES[suitOf(card)]}`;
/** @param {number} bid */
export const bidName = (bid) => (bid === 0 ? "Nil" : String(bid));
/** @param {number} number */
export const figure = (number) => String(number).replace("-", "−");
/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : figure(number));
/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
/** @param {string} clause one of Python's error messages */
export const sentence = (clause) => `${clause[0].toUpperCase()}${clause.slice(1)}.`;
