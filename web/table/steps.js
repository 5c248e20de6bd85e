// Acting out what happened between two of the player's decisions.
/** @import { Step, TableView } from "../types.js" */
import { instant } from "../lib/address.js";
import { byId } from "../lib/dom.js";
import { announce, forgetAnnouncements } from "../lib/messages.js";
import { movementAllowed, pause, untilToldToGoOn } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { guardTaps } from "../lib/taps.js";
import { dealFrom, slotOf, turnUpHand } from "./hand.js";
import { faceOf, markTrickWon, turnOverBid } from "./seats.js";
import { say } from "./speech.js";
import { change, state } from "./state.js";
import { focusMainTool } from "./tools.js";
import { flyIn, gather } from "./trick.js";

/** Milliseconds at the normal pace. A trick that the player closes has been read already. */
export const PAUSES = {
  deal: 560,
  bid: 450,
  bids: 800,
  card: 250,
  shout: 250,
  trick: 750,
  ownTrick: 450,
  news: 1100,
};

/**
 * @param {Step} step
 * @param {boolean} last whether the player's turn or a summary comes next
 * @param {() => boolean} current false once another reply has taken the table
 */
export async function actOut(step, last, current) {
  const { event, table, announcement, line } = step;
  if (event === "trick") await gather(faceOf(step.seat));
  if (event === "deal" && movementAllowed()) await prepareDeal(table, current);
  if (!current()) return;
  const before = state.table;
  // A shout stays up until the next trick is led.
  if (event === "card" ? table.trick.plays.length === 1 : event !== "trick") change({ speech: null });
  if (event === "deal") forgetAnnouncements();
  if (announcement) announce(announcement);
  if (line) say(line.text, line.speaker ?? "note");
  await change({ table, steps: [...state.steps, step] });
  if (!current()) return;
  const wait = EVENTS[event](step, before ?? table);
  if (step.waits) return waitForTap(current);
  const turnFollows = last && event !== "deal" && table.holding.length > 0;
  if (!turnFollows && wait) await pause(wait + (line ? PAUSES.shout : 0));
}

/**
 * Draws the bare table, and then makes the cards without showing them. With the deal, it would be one long task.
 * @param {TableView} table
 * @param {() => boolean} current
 */
async function prepareDeal(table, current) {
  for (const dealt of [[], table.dealt]) {
    if (current()) await change({ table: { ...table, dealt, holding: [], faceDown: 0 } });
  }
}

/** @param {() => boolean} current */
async function waitForTap(current) {
  if (instant) return;
  guardTaps(byId("table"));
  await change({ held: true });
  focusMainTool();
  await untilToldToGoOn();
  if (current()) change({ speech: null });
}

/** @type {Record<Step["event"], (step: Step, before: TableView) => number>} each returns its pause */
const EVENTS = {
  deal({ seat }) {
    dealFrom(faceOf(seat), ".slot > *");
    sound("deal");
    return PAUSES.deal;
  },
  look() {
    turnUpHand();
    sound("deal");
    return PAUSES.deal;
  },
  bids({ table, line }, before) {
    const shown = [...table.seats.keys()].filter((seat) => table.seats[seat].bid !== before.seats[seat].bid);
    shown.forEach(turnOverBid);
    sound("bids");
    // Under team bidding the next speaker takes the bubble, so each needs time to be read.
    if (line && table.seats.some(({ counts }) => counts)) return PAUSES.news;
    return table.phase === "bid" ? PAUSES.bid : PAUSES.bids;
  },
  pass({ seat, table, line }, before) {
    if (table.holding.length > before.holding.length) dealFrom(faceOf(seat), "[data-received]");
    sound("card");
    return line ? PAUSES.news : PAUSES.bid;
  },
  card({ seat, table }, before) {
    const { plays, full } = table.trick;
    const { card } = plays[plays.length - 1];
    // The player's own card set off when it was tapped.
    const tapped = before.trick.plays.some((play) => play.card === card);
    if (!tapped) {
      flyIn(card, seat ? faceOf(seat) : slotOf(card));
      sound("card");
    }
    if (!full) return PAUSES.card;
    return tapped ? PAUSES.ownTrick : PAUSES.trick;
  },
  mistake() {
    sound("refuse");
    return PAUSES.trick;
  },
  trick({ seat, table }) {
    markTrickWon(seat);
    sound(table.seats[seat].side === table.seats[0].side ? "ours" : "theirs");
    return 0;
  },
  note: () => PAUSES.news,
};
