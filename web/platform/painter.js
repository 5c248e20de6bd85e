// Painting ahead: while Python starts, the page answers what taps it can from a script of replies that Python
// made earlier. Python is sent the same taps once it is up, and what it then says stands.
/** @import { Command, Reply } from "../types.js" */
/** @import { Scene, Tap } from "./types.js" */

import { Note } from "./notes.js";
import { requestFor } from "./request.js";
import { keyOf, readScript } from "./script.js";

/**
 * The taps that Python has yet to hear. If the tab closes first, the next visit sends them.
 * @type {Note<Tap[]>}
 */
const unsentTaps = new Note("localStorage", "spades-taps");

export class Painter {
  #scenes;
  /** @type {Scene} */
  #scene;
  /** The settings that have been changed since the script was made. */
  #settings = {};
  /** @type {(Tap & {painted: Reply})[]} */
  taps = [];
  /** False once the screen waits for a reply that only Python can give. */
  following = true;

  /** Null if the saves, or the taps of the last visit, call for a view that only Python can make. */
  static recall() {
    const scenes = readScript();
    if (!scenes) return null;
    const painter = new Painter(scenes);
    return leftoverTaps().every(({ command }) => painter.#follow(command)) ? painter : null;
  }

  /** @param {Scene[]} scenes the first is what Python will open on */
  constructor(scenes) {
    this.#scenes = scenes;
    this.#scene = scenes[0];
    this.opening = this.shown;
  }

  /** @returns {Reply} the screen at rest */
  get shown() {
    const { sitting, home } = this.#scene;
    const settings = { ...home.settings, ...this.#settings };
    return { sitting, home: { ...home, settings }, resumed: null, steps: [], store: {}, notices: [] };
  }

  /**
   * @param {Command} command
   * @returns {Reply | null} null if the script has no reply to it
   */
  answer(command) {
    const reply = this.#follow(command);
    if (reply) unsentTaps.write(this.taps.map(({ command, entropy }) => ({ command, entropy })));
    return reply;
  }

  /** @param {Command} command */
  #follow(command) {
    if (command.do === "set") {
      this.#settings = { ...this.#settings, [command.name]: command.value };
      this.taps.push({ command, painted: this.shown });
      return this.shown;
    }
    const scene = this.following && this.#scenes[this.#scene.next[keyOf(command)]];
    // A seed in the address overrules a deal made ahead.
    if (!scene || (scene.entropy && "seed" in command && command.seed)) return null;
    this.#scene = scene;
    this.taps.push({ command, entropy: scene.entropy, painted: this.shown });
    return { ...this.shown, steps: scene.steps };
  }
}

/**
 * Sends Python the taps that were made without it, including any that are made meanwhile.
 * @param {Reply} opening Python's reply to `open`
 * @param {Painter | null} painter
 * @param {(request: object) => Promise<Reply>} exchange
 * @returns {Promise<{reply: Reply, agrees: boolean}>} Python's last reply, and whether the player has been
 *   looking at the right cards. If not, the taps after the first wrong card are dropped
 */
export async function catchUp(opening, painter, exchange) {
  /** @type {(Tap & {painted?: Reply})[]} */
  const taps = painter?.taps ?? leftoverTaps();
  let reply = opening;
  let agrees = !painter || sameCards(opening, painter.opening);
  for (const { command, entropy, painted } of taps) {
    if (!agrees) break;
    reply = await exchange(requestFor(command, entropy));
    // A refused setting, such as a name, changes nothing that a later tap relies on.
    agrees = command.do === "set" || (!reply.error && sameCards(reply, painted ?? reply));
  }
  unsentTaps.erase();
  return { reply: { ...reply, steps: [], notices: opening.notices }, agrees };
}

/** @returns {Tap[]} */
function leftoverTaps() {
  const note = unsentTaps.read();
  const taps = Array.isArray(note) ? note.filter((tap) => tap?.command) : [];
  // No visit opens in the middle of a lesson.
  return taps.some(({ command }) => command.do === "lesson") ? [...taps, { command: { do: "home" } }] : taps;
}

/**
 * @param {Reply} one
 * @param {Reply} other
 */
function sameCards(one, other) {
  const cards = (/** @type {Reply} */ { sitting }) => String(sitting && [...sitting.table.holding].sort());
  return cards(one) === cards(other);
}
