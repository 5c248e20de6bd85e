// The saves in localStorage. Merely touching it can throw, so what it refuses is kept here and tried again.

const PREFIX = "spades:";
/** The key of the view that is painted before Python is up. It is not a save. */
export const REMEMBERED = "spades-home";

/**
 * Changes that storage has yet to take. Null removes a key.
 * @type {Map<string, string | null>}
 */
const backlog = new Map();

/**
 * Every save, as it would be if storage had taken every change.
 * @returns {Record<string, string>}
 */
export function readSaves() {
  const saves = new Map([...stored(), ...backlog]);
  return Object.fromEntries([...saves].flatMap(([key, text]) => (text === null ? [] : [[key, text]])));
}

/**
 * Storage takes every change or none, so that no save is ever ahead of another.
 * @param {Record<string, string | null>} changes
 * @returns {boolean} whether storage now holds everything
 */
export function writeSaves(changes) {
  for (const [key, text] of Object.entries(changes)) backlog.set(key, text);
  if (!backlog.size) return true;
  /** @type {[string, string | null][]} */
  const undo = [];
  try {
    // It would be stale, and the saves may need its room.
    localStorage.removeItem(REMEMBERED);
    const growth = (/** @type {[string, string | null]} */ [key, text]) =>
      (text?.length ?? 0) - (localStorage.getItem(key)?.length ?? 0);
    for (const [key, text] of [...backlog].sort((a, b) => growth(a) - growth(b))) {
      const before = localStorage.getItem(key);
      put(key, text);
      undo.unshift([key, before]);
    }
    backlog.clear();
  } catch {
    for (const [key, text] of undo) put(key, text);
  }
  return !backlog.size;
}

/**
 * @param {string} key
 * @param {string | null} text
 */
function put(key, text) {
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}

/** For a tab that has stopped playing: its unwritten changes must not land on another tab's. */
export function dropUnwritten() {
  backlog.clear();
}

/** @param {() => void} react */
export function onSaveByAnotherTab(react) {
  window.addEventListener("storage", (event) => event.key?.startsWith(PREFIX) && react());
}

/** @returns {[string, string][]} */
function stored() {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}
