// The player's cards.
/** @import { Card, TableView } from "../types.js" */
import { cardBack, cardElement } from "../lib/card.js";
import { fill, focus, h, set, vars } from "../lib/dom.js";
import { move, movementAllowed, onto } from "../lib/motion.js";
import { TABLE } from "../words/table.js";
import { bySuit, placesInOrder, placesOf } from "./layout.js";
import { state, turn } from "./state.js";

export const handElement = h("div.hand", { "data-hand": true, tabindex: -1, "aria-label": TABLE.yourCards });
export const PLAYABLE = '[aria-disabled="false"]';

/**
 * A slot outlasts its card, so that the card can fly from it, and undo can put it back.
 * @type {{deal: string, places: Map<Card, {slot: HTMLElement, element: HTMLElement, name: string}>}}
 */
const laid = { deal: "", places: new Map() };

/** @param {TableView} table */
export function drawHand(table) {
  layOut(table);
  const choices = turn()?.cards ?? [];
  const marked = state.hint?.cards ?? (state.resting ? (state.sitting?.marked ?? []) : []);
  for (const [card, { slot, element, name }] of laid.places) {
    const held = table.holding.includes(card);
    // A played card keeps focus, unseen, until the next turn. Wherever else focus went would be read out.
    set(element, { "data-card": held && card, "data-played": !held, tabindex: !held && -1 });
    if (!held) {
      set(element, { "aria-disabled": null, "data-hinted": null });
      if (element !== document.activeElement) element.remove();
      continue;
    }
    if (!element.isConnected) slot.append(element);
    const received = table.received.includes(card);
    const picked = state.picked.includes(card);
    set(element, {
      // Not `aria-pressed`: Orca loses its place when a plain button turns into a toggle.
      "aria-label": TABLE.inHand(name, received, picked),
      "aria-disabled": String(!choices.includes(card)),
      "data-picked": picked,
      "data-barred": choices.length > 0 && !choices.includes(card),
      "data-hinted": marked.includes(card),
      "data-received": received,
    });
  }
}

/** @param {TableView} table */
function layOut({ dealt, faceDown }) {
  const suits = bySuit(dealt);
  const faces = suits.flat();
  const deal = JSON.stringify([faceDown, faces]);
  if (deal === laid.deal) return;
  const places = faceDown ? placesInOrder(faceDown) : placesOf(suits);
  const slots = places.map((place) => vars(h("div.slot", {}, faceDown > 0 && cardBack()), place));
  laid.deal = deal;
  laid.places = new Map(
    faces.map((face, index) => [
      face.card,
      { slot: slots[index], element: cardElement(face, "button"), name: face.name },
    ]),
  );
  vars(fill(handElement, slots), { cards: slots.length });
}

// Not at once: Orca says nothing of a move of focus if what had it leaves the page in the same moment.
handElement.addEventListener("focusout", ({ target }) => {
  setTimeout(() => /** @type {Element} */ (target).closest("[data-played]:not(:focus)")?.remove(), 1000);
});

/** @param {Card} card */
export function slotOf(card) {
  return laid.places.get(card)?.slot ?? handElement;
}

/** Keeps focus on a playable card if it is on one, and otherwise gives it to the first. */
export function focusHand() {
  focus(handElement.querySelector(`${PLAYABLE}:focus`) ?? handElement.querySelector(PLAYABLE));
}

/**
 * Flies cards into the hand, one after another.
 * @param {Element} giver
 * @param {string} which a selector
 */
export function dealFrom(giver, which) {
  if (!movementAllowed()) return;
  const cards = [...handElement.querySelectorAll(which)];
  const starts = cards.map((card) => ({ transform: onto(card, giver), opacity: 0 }));
  // Each waits unseen for its turn, since starting thirteen animations at once takes a slow phone too long.
  for (const [index, card] of cards.entries()) {
    const frames = [starts[index], { opacity: 1, offset: 0.3 }, {}];
    set(card, { "data-undealt": true });
    setTimeout(() => move(set(card, { "data-undealt": false }), frames, 320), index * 20);
  }
}

export function turnUpHand() {
  for (const [index, card] of [...handElement.querySelectorAll(".card")].entries()) {
    move(card, [{ transform: "scaleX(0)" }, {}], 240, { delay: index * 20 });
  }
}

/** @param {Card} card */
export function shake(card) {
  const frames = [0, -5, 5, -3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  const element = laid.places.get(card)?.element;
  if (element) move(element, frames, 260, { easing: "linear" });
}
