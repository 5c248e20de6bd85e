// Replies that Python made ahead of time, for the page to show while Python starts. None is a save: Python
// is still sent every command, and what it then says stands.
/** @import { Command, Reply } from "../types.js" */
/** @import { Dealt, Remembered, Scene } from "./types.js" */
import { build } from "./build.js";
import { REMEMBERED, readSaves } from "./saves.js";

const NOTHING_NEW = { resumed: null, steps: [], store: {}, notices: [] };

/** A walk through the replies made ahead, which ends at the first command that has none. */
export class Script {
  /** @type {Scene[]} */
  #scenes;
  /** @type {Scene | undefined} */
  #at;

  /** @param {Scene[]} scenes the first is what the visit opens on */
  constructor(scenes) {
    this.#scenes = scenes;
    this.#at = scenes[0];
    this.opening = this.#replyAt(scenes[0]);
  }

  /**
   * @param {Command} command
   * @returns {{reply: Reply, entropy?: string} | undefined}
   */
  follow(command) {
    this.#at = this.#scenes[this.#at?.next[keyOf(command)] ?? -1];
    // A seed in the address overrules a deal made ahead.
    if (this.#at?.entropy && command.seed) this.#at = undefined;
    return this.#at && { reply: this.#replyAt(this.#at), entropy: this.#at.entropy };
  }

  /**
   * @param {Scene} scene
   * @returns {Reply}
   */
  #replyAt({ reply }) {
    return /** @type {Reply} */ ({ ...NOTHING_NEW, home: this.#scenes[0].reply.home, ...reply });
  }
}

/** Null if the saves call for a view that only Python can make. */
export function recall() {
  const saves = readSaves();
  const remembered = readRemembered(saves);
  if (Object.keys(saves).length && !remembered) return null;
  /** @type {Scene[]} */
  const scenes = Object.keys(saves).length ? [{ reply: {}, next: {} }] : build.firstVisit();
  if (remembered) {
    const { home, game, dealt } = remembered;
    const [first] = scenes;
    first.reply = { home, game };
    if (game) first.next[keyOf({ do: "home" })] = scenes.push({ reply: { game: null }, next: {} }) - 1;
    if (dealt) first.next[keyOf(dealt.command)] = scenes.push({ ...dealt, next: {} }) - 1;
  }
  return new Script(scenes);
}

/**
 * Keeps what the next visit will open on.
 * @param {Reply} reply
 * @param {Dealt} [dealt]
 */
export function remember({ home, game, resumed }, dealt) {
  /** @type {Remembered} */
  const remembered = { home, game: home.resumes ? (resumed ?? game) : null, dealt };
  const json = JSON.stringify(remembered);
  try {
    localStorage.setItem(REMEMBERED, `${sealOf(json, readSaves())}\n${json}`);
  } catch {
    // The next visit only waits for Python.
  }
}

/**
 * @param {Record<string, string>} saves
 * @returns {Remembered | null}
 */
function readRemembered(saves) {
  try {
    const [seal, json = ""] = (localStorage.getItem(REMEMBERED) ?? "").split("\n");
    return seal === sealOf(json, saves) ? JSON.parse(json) : null;
  } catch {
    return null;
  }
}

/**
 * Fails to match if the view is damaged, or was made by another build or from other saves.
 * @param {string} json
 * @param {Record<string, string>} saves
 */
function sealOf(json, saves) {
  let sum = 0;
  for (const text of [
    json,
    ...Object.keys(saves)
      .sort()
      .flatMap((key) => [key, saves[key]]),
  ]) {
    for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  }
  return `${build.stamp}:${sum}`;
}

/**
 * The builder writes the same keys.
 * @param {Command} command
 */
function keyOf({ seed: _, ...command }) {
  return JSON.stringify(command, Object.keys(command).sort());
}
