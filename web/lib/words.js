// How names, cards and numbers are written and spoken.

const YOU = "You";
export const SEAT_NAMES = [YOU, "Duke", "Ace", "Vex"];
/** @param {string} name empty for none */
export function nameThePlayer(name) {
  SEAT_NAMES[0] = name || YOU;
}

/** @type {Record<string, string>} */
export const SUIT_NAMES = { S: "spades", H: "hearts", C: "clubs", D: "diamonds" };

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
