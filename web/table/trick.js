// The cards in the middle of the table.
/** @import { Card, Play, Seat, TrickView } from "../types.js" */
import { icon, suitSign } from "../lib/art.js";
import { cardElement } from "../lib/card.js";
import { fill, h, set } from "../lib/dom.js";
import { move, onto } from "../lib/motion.js";
import { cardName, SEAT_NAMES, suitOf } from "../lib/words.js";

const cards = h("div", { "data-trick": true, role: "group", "aria-label": "The trick" });
const ownPlace = h("div.place.at-0", { "aria-hidden": "true" });
export const trickElement = h("div.trick", {}, ownPlace, cards);

/** @type {Play[]} */
let shown = [];

/**
 * @param {TrickView} trick
 * @param {boolean} myTurn
 */
export function drawTrick({ plays, winner }, myTurn) {
  shown = plays;
  for (const element of [...cards.children]) {
    if (!plays.some(({ card }) => card === element.getAttribute("data-card"))) element.remove();
  }
  for (const [place, { seat, card }] of plays.entries()) {
    const label = `${SEAT_NAMES[seat]}: ${cardName(card)}${seat === winner ? ", winning" : ""}`;
    const element = elementOf(card) ?? lay(seat, card);
    set(element, { "data-winning": seat === winner, "data-led": place === 0, "aria-label": label });
  }
  set(fill(ownPlace, myTurn && plays.length > 0 && suitSign(suitOf(plays[0].card))), { "data-open": myTurn });
}

/**
 * Flies a card to its place, unless it is there already.
 * @param {Seat} seat
 * @param {Card} card
 * @param {DOMRect} from
 */
export function flyIn(seat, card, from) {
  if (elementOf(card)) return;
  const element = lay(seat, card);
  move(
    element,
    [{ transform: onto(element, from), opacity: seat ? 0 : 1 }, { opacity: 1, offset: 0.4 }, {}],
    320,
  );
}

/** @param {DOMRect} winner */
export function gather(winner) {
  // On their way out, they can no longer be asked why.
  shown = [];
  const leaving = [...cards.children];
  const ends = leaving.map((card) => ({ transform: onto(card, winner), opacity: 0 }));
  const options = /** @type {const} */ ({ easing: "cubic-bezier(0.5, 0, 0.7, 1)", fill: "forwards" });
  return Promise.all(
    leaving.map((card, index) => move(card, [{ opacity: 1, offset: 0.7 }, ends[index]], 320, options)),
  );
}

/** @param {EventTarget | null} target */
export function playAt(target) {
  const card = target instanceof Element && cards.contains(target) && target.closest("[data-card]");
  return card ? shown.find((play) => play.card === card.getAttribute("data-card")) : undefined;
}

/** @param {Card} card */
function elementOf(card) {
  return cards.querySelector(`[data-card="${card}"]`);
}

/**
 * @param {Seat} seat
 * @param {Card} card
 */
function lay(seat, card) {
  const element = set(cardElement(card, `${seat ? "button" : "div"}.at-${seat}`), { "data-card": card });
  element.append(h("span.crown", {}, icon("crown")), h("span.led", { "aria-hidden": "true" }));
  cards.append(element);
  return element;
}
