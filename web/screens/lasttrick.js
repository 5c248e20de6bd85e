// The last trick, in a sheet that leaves the table in sight.
/** @import { TrickView } from "../types.js" */

import { cardElement } from "../lib/card.js";
import { fill, h } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { openSheet } from "../lib/sheet.js";
import { withTerms } from "../lib/terms.js";
import { SEAT_NAMES } from "../lib/words.js";
import { LAST_TRICK } from "../words/table.js";

/** @param {TrickView} trick */
export function openLastTrick({ plays, winner }) {
  const line = h("p.reason", {}, LAST_TRICK.ask);
  const cards = plays.map(({ seat, side, face, why }) => {
    const card = cardElement(face, why ? "button" : "div");
    card.addEventListener("click", () => {
      if (why) announce(fill(line, h("b", {}, `${SEAT_NAMES[seat]}: `), withTerms(why)).textContent);
    });
    const name = h(`span.team-${side}`, { translate: "no" }, SEAT_NAMES[seat]);
    return h(
      "li",
      { "data-winning": seat === winner },
      card,
      name,
      seat === winner && h("b", {}, LAST_TRICK.won),
    );
  });
  openSheet(LAST_TRICK.title, "peek.last", h("ol", {}, cards), line);
}
