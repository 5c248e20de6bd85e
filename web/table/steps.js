// Acting out what happened between two of the player's decisions.
/** @import { Step, TableView } from "../types.js" */
import { announce } from "../lib/messages.js";
import { pause } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { drawTable } from "./draw.js";
import { dealHand, takeFromHand } from "./hand.js";
import { markTrickWon, seatBox, seatsWithoutBid, turnOverBids } from "./seats.js";
import { hush, say } from "./speech.js";
import { flyIn, gather } from "./trick.js";

/** Milliseconds at the normal pace. */
const PAUSES = { deal: 750, bids: 1100, card: 520, shout: 600, fullTrick: 1150, gathered: 220 };

/**
 * @param {Step} step
 * @param {boolean} last whether the player's turn or a summary comes next
 * @param {() => boolean} current false once another reply has taken the table
 */
export async function actOut({ event, table, announcement, shout }, last, current) {
  if (event === "trick") {
    await gather(seatBox(table.lastTrick?.winner ?? 0));
    if (!current()) return;
  }
  if (event !== "card" || table.trick.plays.length === 1) hush();
  announce(announcement);
  const wait = EVENTS[event](table);
  if (shout) say(shout.text, shout.seat);
  const turnFollows = last && event !== "deal" && table.holding.length;
  // Even a pause of nothing ends the browser's task, so that a slow phone paints before it draws the turn.
  await pause(turnFollows ? 0 : wait + (shout ? PAUSES.shout : 0));
}

/** @type {Record<Step["event"], (table: TableView) => number>} each draws, and returns its pause */
const EVENTS = {
  deal(table) {
    drawTable(table, null);
    // The seat before the leader deals.
    dealHand(seatBox((table.leader + 3) % 4));
    sound("deal");
    return PAUSES.deal;
  },
  bids(table) {
    const hidden = seatsWithoutBid();
    drawTable(table, null);
    turnOverBids(hidden.filter((seat) => table.seats[seat].bid !== null));
    sound("bids");
    return table.bidding ? PAUSES.card : PAUSES.bids;
  },
  card(table) {
    const { plays } = table.trick;
    const { seat, card } = plays[plays.length - 1];
    flyIn(seat, card, takeFromHand(card) ?? seatBox(seat));
    drawTable(table, null);
    sound("card");
    return plays.length === 4 ? PAUSES.fullTrick : PAUSES.card;
  },
  trick(table) {
    const winner = table.lastTrick?.winner ?? 0;
    drawTable(table, null);
    markTrickWon(winner);
    sound(winner % 2 ? "theirs" : "ours");
    return PAUSES.gathered;
  },
};
