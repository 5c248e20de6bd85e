// The player's cards.
/** @import { Card, TableView, Turn } from "../types.js" */
import { cardElement } from "../lib/card.js";
import { fill, focus, h, set, vars } from "../lib/dom.js";
import { boxOf, move, onto } from "../lib/motion.js";
import { placesOf } from "./layout.js";

export const handElement = h("div.hand", { "data-hand": true, role: "group", "aria-label": "Your cards" });

/** @type {Map<Card, HTMLElement>} the whole deal, in the order shown, so that undo can put a card back */
let cards = new Map();
let deal = "";

/**
 * @param {TableView} table
 * @param {Turn | null} turn
 */
export function drawHand({ dealt, holding, bidding }, turn) {
  if (deal !== dealt.join()) {
    deal = dealt.join();
    cards = new Map(
      placesOf(dealt).map(({ card, ...place }) => [
        card,
        vars(set(cardElement(card, "button"), { "data-card": card }), place),
      ]),
    );
    fill(handElement);
  }
  /** @type {HTMLElement | null} */
  let previous = null;
  for (const [card, element] of cards) {
    if (!holding.includes(card)) {
      takeFromHand(card);
      continue;
    }
    // Inserted only when missing, since moving an element would drop its focus.
    if (!element.isConnected)
      handElement.insertBefore(element, previous ? previous.nextSibling : handElement.firstChild);
    const playable = turn?.cards.includes(card) ?? false;
    set(element, { "aria-disabled": String(!playable), "data-barred": !!turn && !bidding && !playable });
    previous = element;
  }
}

/** Dimmed cards stay so until the next drawing, which leaves this frame to the card that was tapped. */
export function disableHand() {
  for (const element of cards.values()) set(element, { "aria-disabled": "true" });
}

/**
 * @param {Card} card
 * @returns {DOMRect | undefined} where it lay
 */
export function takeFromHand(card) {
  const element = cards.get(card);
  if (!element?.isConnected) return;
  const box = boxOf(element);
  if (element === document.activeElement) focus(element.nextElementSibling ?? element.previousElementSibling);
  element.remove();
  return box;
}

/** Keeps focus on a playable card if it is on one, and otherwise gives it to the first. */
export function focusHand() {
  const playable = '[aria-disabled="false"]';
  focus(handElement.querySelector(`${playable}:focus`) ?? handElement.querySelector(playable));
}

/** @param {DOMRect} deck */
export function dealHand(deck) {
  const elements = [...handElement.children];
  const starts = elements.map((card) => ({ transform: onto(card, deck), opacity: 0 }));
  elements.forEach((card, index) => {
    move(card, [starts[index], { opacity: 1, offset: 0.3 }, { transform: "none" }], 420, {
      delay: index * 35,
    });
  });
}

/** @param {Element} card */
export function shake(card) {
  const frames = [0, -5, 5, -3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  move(card, frames, 260, { easing: "linear" });
}
