// The words of the table in play. Whatever depends on the rules comes from Python.
/** @import { SeatView, TrickCount } from "../types.js" */
import { bidName, count, SUIT_NAMES } from "../lib/words.js";

export const TABLE = {
  home: "Home",
  menu: "Menu",
  scoreSheet: "Score sheet",
  tools: { last: "Last", undo: "Undo", hint: "Hint", "take-back": "Take back", "play-on": "Play on" },
  finish: "Finish",
  finishHand: "Finish the hand",
  goOn: "Go on",
  undone: "Your last move is taken back.",
  areYouSure: "Are you sure?",
  tapAgain: "Tap it again",
  broken: "broken",
  unbroken: "not broken",
  /** @param {number} bags */
  bags: (bags) => count(bags, "bag"),

  bid: "bid",
  has: "has",
  dealer: "Dealer",
  dealerMark: "D",
  wentBlind: "Went blind",
  /**
   * @param {SeatView} seat
   * @param {boolean} hasBids
   * @param {boolean} deals
   */
  seat: ({ bid, call, counts, tricks, nil, blind }, hasBids, deals) =>
    [
      deals && "dealer",
      hasBids && bid === null && `no ${counts ? "count" : "bid"} shown yet`,
      bid !== null && (call ?? `bid ${bidName(bid)}${blind ? " blind" : ""}`),
      nil,
      (bid !== null || !hasBids) && `${count(tricks, "trick")} taken`,
    ]
      .filter(Boolean)
      .join(", "),

  aboutKeys: "M says your cards, and question mark lists the keys.",
  yourCards: "Your cards",
  /** @type {(card: string, received: boolean, picked: boolean) => string} */
  inHand: (card, received, picked) =>
    `${card}${received ? ", passed to you" : ""}${picked ? ", chosen" : ""}`,
  /** @param {string[]} cards */
  chosen: (cards) => `Chosen: ${cards.join(" and ") || "no card"}.`,
  theTrick: "The trick",
  led: "Led",
  /**
   * @param {string} who
   * @param {string} card
   * @param {boolean} winning
   */
  played: (who, card, winning) => `${who}: ${card}${winning ? ", winning" : ""}`,

  coach: "Coach",
  /** @param {boolean} helps */
  askTheCoach: (helps) =>
    `Tap a card on the table to ask why it was played${helps ? ", or take a hint" : ""}.`,
  /** @param {string} tricks */
  total: (tricks) => `= ${tricks}`,
  /** @param {TrickCount} tricks */
  counted: ({ suits, total, nil }) => {
    const worths = Object.entries(suits).map(([suit, worth]) => `${SUIT_NAMES[suit]} ${worth}`);
    return `Tricks: ${worths.join(", ")}, ${total} in all. ${nil ?? ""}`;
  },
};

export const LAST_TRICK = {
  title: "Last trick",
  ask: "Tap a card to ask why it was played.",
  won: "won",
};
