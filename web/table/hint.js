// A hint marks a bid or a card, and never makes the move.
/** @import { Hint } from "../types.js" */
import { suitSign } from "../lib/art.js";
import { focus, h } from "../lib/dom.js";
import { ask } from "../lib/link.js";
import { announce, notify } from "../lib/messages.js";
import { bidName, cardName, SUIT_NAMES, sentence } from "../lib/words.js";
import { annotateBidPad } from "./bidpad.js";
import { myTurn } from "./press.js";
import { say } from "./speech.js";

export async function showHint() {
  const reply = await ask({ do: "hint" });
  if (reply.error) return notify(sentence(reply.error));
  if (!myTurn()) return;
  /** @type {Hint} */
  const { choice, reason, suits, nilChance } = reply.answer;
  const bidding = typeof choice === "number";
  const marked = document.querySelector(
    bidding ? `button[data-bid="${choice}"]` : `[data-hand] [data-card="${choice}"]`,
  );
  marked?.setAttribute("data-hinted", "");
  announce(bidding ? `Hint: bid ${bidName(choice)}.` : `Hint: the ${cardName(choice)}.`);
  say(reason, "hint");
  focus(marked);
  if (!suits) return;
  const worths = Object.keys(SUIT_NAMES).map((suit) => ({ suit, tricks: suits[suit].toFixed(1) }));
  const nil = nilChance === null ? "" : `Nil ${Math.round(nilChance * 100)}%`;
  annotateBidPad([
    ...worths.map(({ suit, tricks }) => h("span.worth", {}, suitSign(suit), tricks)),
    h("span.worth", {}, nil),
  ]);
  announce(
    `Tricks by suit: ${worths.map(({ suit, tricks }) => `${SUIT_NAMES[suit]} ${tricks}`).join(", ")}. ${nil}`,
  );
}

export function clearHint() {
  document.querySelector("[data-hinted]")?.removeAttribute("data-hinted");
}
