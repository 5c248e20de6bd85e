// Cards and moves as they are said to someone who can't see them.
/** @import { Face, ReplayRow } from "../types.js" */
import { count, SUIT_NAMES } from "../lib/words.js";

/** @param {Face} face its suit has been said already, unless it shows another */
const rankOf = ({ name, sign, suit }) => (sign === suit ? name.split(" ")[0] : name.split(",")[0]);

export const SPOKEN = {
  /** @param {Face[]} faces one or more, of one suit */
  suit: (faces) =>
    `${count(faces.length, SUIT_NAMES[faces[0].suit].slice(0, -1))}: ${faces.map(rankOf).join(", ")}.`,
  /** @param {ReplayRow[]} rows */
  moves: (rows) =>
    rows.map(({ name, move, wins }) => `${name}: ${move.word}${wins ? ", which wins" : ""}.`).join(" "),
};
