// The cards in the middle of the table.
/** @import { Card, Play, TableView } from "../types.js" */
import { icon, suitSign } from "../lib/art.js";
import { cardElement } from "../lib/card.js";
import { fill, h, set } from "../lib/dom.js";
import { move, onto } from "../lib/motion.js";
import { SEAT_NAMES } from "../lib/words.js";
import { TABLE } from "../words/table.js";
import { state, turn } from "./state.js";

const cards = h("div", { "data-trick": true, role: "group", "aria-label": TABLE.theTrick });
const ownPlace = h("div.place.at-0", { "aria-hidden": "true" });
export const trickElement = h("div.trick", {}, ownPlace, cards);

/** @param {TableView} table */
export function drawTrick({ trick: { plays, winner }, phase, suitDue }) {
  for (const element of [...cards.children]) {
    if (!plays.some(({ card, seat }) => element.matches(`.at-${seat}[data-card="${card}"]`)))
      element.remove();
  }
  for (const [place, play] of plays.entries()) {
    const winning = play.seat === winner;
    const label = TABLE.played(SEAT_NAMES[play.seat], play.face.name, winning);
    set(elementOf(play.card) ?? lay(play), {
      "data-winning": winning,
      "data-led": !place,
      "aria-label": label,
    });
  }
  const open = phase === "play" && !!turn();
  const suit = (open && suitDue) || undefined;
  if (suit !== ownPlace.dataset.suit) fill(ownPlace, suit && suitSign(suit));
  set(ownPlace, { "data-open": open, "data-suit": suit });
}

/**
 * @param {Card} card which has just been drawn in the trick
 * @param {Element} from
 */
export function flyIn(card, from) {
  const element = elementOf(card);
  if (element) move(element, [{ transform: onto(element, from) }, {}], 230);
}

/** @param {Element} winner */
export function gather(winner) {
  const leaving = [...cards.children];
  const ends = leaving.map((card) => ({ transform: onto(card, winner), opacity: 0 }));
  const options = /** @type {const} */ ({ easing: "cubic-bezier(0.5, 0, 0.7, 1)", fill: "forwards" });
  // On their way out, they can no longer be asked why.
  for (const card of leaving) set(card, { "data-leaving": true });
  return Promise.all(
    leaving.map((card, index) => move(card, [{ opacity: 1, offset: 0.7 }, ends[index]], 220, options)),
  );
}

/** @param {EventTarget | null} target */
export function playAt(target) {
  const element = target instanceof Element ? target.closest("[data-trick] > :not([data-leaving])") : null;
  return state.table?.trick.plays.find(({ card }) => card === element?.getAttribute("data-card"));
}

/** @param {Card} card */
function elementOf(card) {
  return cards.querySelector(`[data-card="${card}"]`);
}

/** @param {Play} play */
function lay({ seat, card, face, why }) {
  const element = set(cardElement(face, `${why ? "button" : "div"}.at-${seat}`), { "data-card": card });
  const led = h("span.led", { "aria-hidden": "true", "data-mark": TABLE.led });
  element.append(h("span.crown", {}, icon("crown")), led);
  cards.append(element);
  return element;
}
