// What a sighted player takes in at a glance, as sentences. Each says only what the table on show does.
/** @import { TableView, TeamView, TrickView } from "../types.js" */
import { settings } from "../lib/preferences.js";
import { count, SEAT_NAMES, SUIT_NAMES } from "../lib/words.js";
import { bySuit } from "../table/layout.js";
import { SPOKEN } from "./spoken.js";
import { TABLE } from "./table.js";

const FACE_DOWN = "Your cards are face down.";

/** @param {number} seat */
const who = (seat) => (seat ? SEAT_NAMES[seat] : "You");
/** @param {...(string | false | null)} parts */
const clauses = (...parts) => `${parts.filter(Boolean).join(", ")}.`;

/** @param {TrickView} trick */
const playsOf = ({ plays }) => plays.map(({ seat, face }) => `${who(seat)}: ${face.name}.`).join(" ");

export const GLANCE = {
  title: "At a glance",

  /**
   * @param {TableView} table
   * @param {string} suit
   */
  suit({ dealt, holding, faceDown }, suit) {
    if (faceDown) return FACE_DOWN;
    const held = bySuit(dealt.filter((face) => face.suit === suit && holding.includes(face.card))).flat();
    return held.length ? SPOKEN.suit(held) : `No ${SUIT_NAMES[suit]}.`;
  },

  /** @param {TableView} table */
  hand(table) {
    if (table.faceDown) return FACE_DOWN;
    if (!table.holding.length) return "You have no cards left.";
    return [...settings.suitOrder].map((suit) => GLANCE.suit(table, suit)).join(" ");
  },

  /** @param {TableView} table */
  trick({ trick, spadesBroken }) {
    const spades =
      spadesBroken === null ? "" : ` Spades are ${spadesBroken ? TABLE.broken : TABLE.unbroken}.`;
    if (trick.winner === null) return `No card is on the table.${spades}`;
    return `${playsOf(trick)} ${who(trick.winner)} ${trick.winner ? "is" : "are"} winning.${spades}`;
  },

  /** @param {TableView} table */
  lastTrick({ lastTrick: trick }) {
    if (trick?.winner == null) return "No trick has been played yet.";
    return `Last trick. ${playsOf(trick)} ${who(trick.winner)} won.`;
  },

  /** @param {TableView} table */
  bids({ seats, teams, hasBids, dealer, dealerShown }) {
    const each = seats.map(
      (view, seat) => `${who(seat)}: ${TABLE.seat(view, hasBids, dealerShown && dealer === seat)}.`,
    );
    const needs = teams.filter(({ status }) => status).map(({ name, status }) => `${name}: ${status}.`);
    return [...each, ...needs].join(" ");
  },

  /** @param {TableView} table */
  score({ teams, bagLimit }) {
    /** @param {TeamView} team */
    const standing = ({ name, score, bags, newBags, warning }) => {
      const held = bagLimit !== null && TABLE.bags(bags + newBags);
      return `${name}: ${clauses(count(score, "point"), held, warning !== held && warning)}`;
    };
    return teams.map(standing).join(" ");
  },
};
