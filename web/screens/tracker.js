// The card tracker: what is gone, and who is known to be out of what.
/** @import { Face, TrackedSuit, Tracker } from "../types.js" */
import { suitSign } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { openSheet, whenLoaded } from "../lib/sheet.js";
import { SUIT_NAMES } from "../lib/words.js";
import { TRACKER } from "../words/sheets.js";
import { askAsShown } from "./moment.js";

export async function openTracker() {
  const tracked = await askAsShown("tracker");
  if (tracked) openSheet(TRACKER.title, "peek", tracker(tracked));
}

/** @param {Tracker} tracked */
export function tracker({ suits, places, voids, readable }) {
  const read = () => whenLoaded(import("./reading.js"), (it) => it.openReading());
  const key = places.map((place) => h(`span.${place}`, {}, TRACKER.places[place]));
  return h(
    "div.tracker",
    // As a group, it is replaced in one event. Orca skips announcements when it is behind with its events.
    { role: "group" },
    suits.map((suit) => row(suit, places)),
    h(
      "div.voids",
      {},
      h(
        "div",
        {},
        h("p.legend", { "aria-hidden": "true" }, key),
        h("p", {}, voids.join(" ") || TRACKER.noVoids),
      ),
      readable && h("button.button.small", { "data-action": "read", onclick: read }, TRACKER.read),
    ),
  );
}

/**
 * A card's rank where its suit is given already. A deuce from another suit keeps its sign.
 * @param {Face} face
 */
export function rankLabel({ rank, sign, suit }) {
  return [rank, sign && sign !== suit && suitSign(sign)];
}

/**
 * @param {TrackedSuit} suit
 * @param {Tracker["places"]} places
 */
function row({ suit, cards }, places) {
  const spoken = places.map((place) => {
    const names = cards.filter((card) => card.place === place).map(({ face }) => face.name);
    return `${TRACKER.places[place]}: ${names.join(", ") || TRACKER.none}`;
  });
  const ranks = cards.map(({ face, place }) =>
    h(`span.${place}${face.promoted ? ".promoted" : ""}`, {}, rankLabel(face)),
  );
  const label = `${SUIT_NAMES[suit]}. ${spoken.join("; ")}`;
  return h("div.ranks", { role: "img", "aria-label": label }, suitSign(suit), h("p", {}, ranks));
}
