// Typing a bid or a card. Each is then chosen just as a tap would choose it.
import { focus } from "../lib/dom.js";
import { settings } from "../lib/preferences.js";
import { bidName, SUIT_NAMES } from "../lib/words.js";
import { focusForTyping } from "../table/focus.js";
import { handElement } from "../table/hand.js";
import { pressKey, tapCard } from "../table/moves.js";
import { bidOf, padKeys } from "../table/pad.js";
import { say } from "../table/speech.js";
import { state, turn } from "../table/state.js";
import { KEYS } from "../words/keys.js";

/** In milliseconds. After that a suit's key is a question again, so that a stray rank can't play a card. */
const RANK_LASTS = 4000;

/** The start of a bid or a card, which the very next key may finish. */
const begun = { text: "", at: 0, sitting: state.sitting };

/**
 * @param {string} key in capitals
 * @returns {boolean} whether it was part of a bid or a card
 */
export function type(key) {
  const before = begun.sitting === state.sitting ? begun.text : "";
  begun.text = "";
  const phase = state.table?.phase;
  if (phase === "bid" || phase === "blind") return typeBid(before, key);
  return phase !== "over" && typeCard(performance.now() - begun.at < RANK_LASTS ? before : "", key);
}

/** @param {string} text */
function begin(text) {
  Object.assign(begun, { text, at: performance.now(), sitting: state.sitting });
}

/** @param {number} bid */
function keyFor(bid) {
  return turn()?.question?.keys.find(({ command, allowed }) => allowed && bidOf(command) === bid);
}

/**
 * @param {string} before
 * @param {string} key
 */
function typeBid(before, key) {
  if (!/^[\dN]$/.test(key) || !turn()?.question) return false;
  const bid = key === "N" ? 0 : Number(before + key);
  if (bid === 1 && [10, 11, 12, 13].some(keyFor)) {
    // No clock decides between 1 and 10, since a slow typist would bid the wrong one.
    begin(key);
    focus(padKeys.querySelector('[data-bid="1"]:enabled'));
    say(KEYS.afterOne(!!keyFor(1)), "note");
  } else if (keyFor(bid)) pressKey(keyFor(bid));
  else say(KEYS.barredBid(bidName(bid)), "note");
  return true;
}

/**
 * @param {string} rank
 * @param {string} key
 */
function typeCard(rank, key) {
  if (rank === "J" && key in KEYS.jokers) choose(`${key}J`, KEYS.jokers[key]);
  else if (rank && rank !== "1" && key in SUIT_NAMES)
    choose(rank + key, `${KEYS.ranks[rank] ?? rank} of ${SUIT_NAMES[key]}`);
  else if (/^[\dJQKA]$/.test(key)) begin(key === "0" ? "10" : key);
  else return false;
  return true;
}

/**
 * @param {string} card
 * @param {string} name
 */
function choose(card, name) {
  const element = handElement.querySelector(`[data-card="${card}"]`);
  if (!element) return say(KEYS.notHeld(name), "note");
  // A card that is only lifted takes focus, so that Enter can go on from there.
  if (settings.lift || turn()?.question) focus(element);
  else focusForTyping();
  tapCard(card);
}
