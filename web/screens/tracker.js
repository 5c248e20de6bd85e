// The card tracker: what is gone, and who is known to be out of what.
/** @import { TrackedSuit } from "../types.js" */
import { suitSign } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { ask } from "../lib/link.js";
import { openSheet } from "../lib/sheet.js";
import { rankOf, SEAT_NAMES, SUIT_NAMES } from "../lib/words.js";

const PLACES = { out: "unseen", yours: "yours", gone: "gone" };

export async function openTracker() {
  /** @type {Record<string, TrackedSuit>} */
  const suits = (await ask({ do: "tracker" })).answer;
  const order = Object.keys(SUIT_NAMES);
  const voids = order
    .filter((suit) => suits[suit].void.length)
    .map((suit) =>
      h("span", {}, " ", suitSign(suit), " ", suits[suit].void.map((seat) => SEAT_NAMES[seat]).join(", ")),
    );
  const key = Object.entries(PLACES).map(([place, words]) => h(`span.${place}`, {}, words));
  openSheet(
    "Card tracker",
    "peek.tracker",
    order.map((suit) => row(suit, suits[suit].cards)),
    h("p.legend", { "aria-hidden": "true" }, key),
    h("p.voids", {}, voids.length ? ["Out of:", ...voids] : "Nobody has shown out of a suit."),
  );
}

/**
 * @param {string} suit
 * @param {TrackedSuit["cards"]} cards
 */
function row(suit, cards) {
  const spoken = Object.entries(PLACES).map(([place, words]) => {
    const ranks = cards.filter((card) => card.place === place).map(({ card }) => rankOf(card));
    return `${words}: ${ranks.join(", ") || "none"}`;
  });
  const ranks = cards.map(({ card, place }) => h(`span.${place}`, {}, rankOf(card)));
  const label = `${SUIT_NAMES[suit]}. ${spoken.join("; ")}`;
  return h("div.ranks", { role: "img", "aria-label": label }, suitSign(suit), ranks);
}
