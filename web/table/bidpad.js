// The bid keys.
/** @import { Turn } from "../types.js" */
import { fill, focus, h, set } from "../lib/dom.js";
import { bidName } from "../lib/words.js";

const keys = Array.from({ length: 14 }, (_, bid) => h("button.key", { "data-bid": bid }, bidName(bid)));
const note = h("p");

export const bidKeys = h("div.keys", {}, keys);
export const bidPad = h(
  "div.bidpad",
  { role: "group", "aria-label": "Your bid", hidden: true },
  h("div.bidpad-head", {}, h("h2", {}, "Your bid"), note),
  bidKeys,
);

/** @param {Turn | null} turn */
export function drawBidPad(turn) {
  bidPad.hidden = !turn?.bids.length;
  for (const [bid, key] of keys.entries()) set(key, { disabled: !turn?.bids.includes(bid) });
  fill(note, turn?.note);
}

/** @param {(Node | string)[]} content */
export function annotateBidPad(content) {
  fill(note, content);
}

/** Not on Nil, which is the worst key to press by mistake. */
export function focusBidPad() {
  focus(keys[1]);
}
