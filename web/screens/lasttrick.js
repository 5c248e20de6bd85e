// The last trick, in a sheet that leaves the table in sight.
/** @import { TrickView } from "../types.js" */
import { cardElement } from "../lib/card.js";
import { fill, h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { SEAT_NAMES } from "../lib/words.js";

/** @param {TrickView} trick */
export function openLastTrick({ plays, winner }) {
  const line = h("p.reason", { "aria-live": "polite" }, "Tap a card to ask why it was played.");
  const cards = plays.map(({ seat, card, why }) => {
    const face = cardElement(card, why ? "button" : "div");
    if (why) face.addEventListener("click", () => fill(line, h("b", {}, `${SEAT_NAMES[seat]}: `), why));
    const name = h(`span.team-${seat % 2}`, {}, SEAT_NAMES[seat], seat === winner && " won");
    return h("li", { "data-winning": seat === winner }, face, name);
  });
  openSheet("Last trick", "peek.last", h("ol", {}, cards), line);
}
