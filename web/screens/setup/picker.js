// Keys for tapping cards in: a suit, and then its ranks. They stay in place, so that focus stays too.
/** @import { SetupKey, SetupPicker, SetupPlace } from "../../types.js" */
import { icon, suitSign } from "../../lib/art.js";
import { fill, focus, h, set } from "../../lib/dom.js";
import { SEAT_NAMES, SUIT_NAMES } from "../../lib/words.js";
import { SETUP } from "../../words/setup.js";
import { rankLabel } from "../tracker.js";
import { arrange } from "./arrange.js";

const SUITS = ["S", "H", "D", "C"];

/**
 * @param {string} name of the entry
 * @param {(card: string) => void} tap
 * @param {(several: string | null) => void} remove with its label, if it takes more than one card
 */
export function cardPicker(name, tap, remove) {
  const now = { suit: SUITS[0], picker: /** @type {SetupPicker | null} */ (null) };
  const radios = SUITS.map((suit) => {
    const onchange = () => {
      now.suit = suit;
      drawKeys();
    };
    return h("input", {
      type: "radio",
      name: `${name}-suit`,
      value: suit,
      "aria-label": SUIT_NAMES[suit],
      onchange,
    });
  });
  const suits = h(
    "div.segments",
    { role: "radiogroup", "aria-label": SETUP.suit },
    radios.map((radio, place) =>
      h("label", {}, radio, h("span", { "aria-hidden": "true" }, suitSign(SUITS[place]))),
    ),
  );
  const trick = h("ol.setup-trick", { "aria-label": SETUP.trick });
  const ranks = h("div.setup-ranks", { role: "group", "aria-label": SETUP.ranks });
  const removeKey = h(
    "button",
    { "data-action": "remove", onclick: () => remove(now.picker?.asks ? now.picker.remove : null) },
    icon("undo"),
  );
  /** @type {HTMLElement[]} */
  const keys = [];
  const keyAt = (/** @type {number} */ place) => {
    keys[place] ??= h("button", { onclick: () => tap(String(keys[place].dataset.key)) });
    return keys[place];
  };

  function drawKeys() {
    if (!now.picker) return;
    for (const radio of suits.querySelectorAll("input")) radio.checked = radio.value === now.suit;
    const shown = now.picker.keys.filter(({ face }) => face.suit === now.suit);
    const label = now.picker.remove;
    set(removeKey, { "aria-label": label, title: label });
    const hadFocus = ranks.contains(document.activeElement);
    arrange(ranks, [...shown.map((key, place) => drawKey(keyAt(place), key)), !!label && removeKey]);
    if (hadFocus && !ranks.contains(document.activeElement)) focus(ranks.lastElementChild);
  }

  /** @param {SetupPicker} picker */
  function draw(picker) {
    const playable = picker.keys.filter(({ state }) => state !== "barred").map(({ face }) => face.suit);
    const kept = !picker.trick || playable.includes(now.suit) ? now.suit : playable[0];
    Object.assign(now, { picker, suit: picker.suit ?? kept ?? now.suit });
    fill(set(trick, { hidden: !picker.trick }), (picker.trick ?? []).map(placeInTrick));
    drawKeys();
  }

  return { element: h("div.setup-picker", {}, trick, suits, ranks), draw };
}

/**
 * A card that can't go here can still be tapped, to hear why.
 * @param {HTMLElement} button
 * @param {SetupKey} key
 */
function drawKey(button, { face, state }) {
  const label = state === "barred" ? `${face.name}, ${SETUP.barred}` : face.name;
  set(button, { "data-key": face.card, "data-state": state, "aria-pressed": String(state === "picked") });
  return fill(button, h("span", { "aria-hidden": "true" }, rankLabel(face)), h("span.unseen", {}, label));
}

/** @param {SetupPlace} place */
function placeInTrick({ seat, face, onTurn }) {
  const said = face?.name ?? (onTurn ? SETUP.onTurn : SETUP.waits);
  const card = h("b", { role: "img", "aria-label": said }, face?.rank, face?.sign && suitSign(face.sign));
  return h("li", { "data-on-turn": onTurn }, h("small", {}, SEAT_NAMES[seat]), card);
}
