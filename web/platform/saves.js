// The saves in localStorage. Merely touching it can throw, so what it refuses is kept here and tried again.

const PREFIX = "spades:";

/**
 * Changes that storage has yet to take, oldest first. Null removes a key.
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
 * @param {Record<string, string | null>} changes
 * @returns {boolean} whether storage now holds everything
 */
export function writeSaves(changes) {
  for (const [key, text] of Object.entries(changes)) {
    if (text === null) backlog.delete(key); // A removal goes behind every write that is waiting.
    backlog.set(key, text);
  }
  const refused = new Set();
  for (const [key, text] of backlog) {
    try {
      // A refused write may have been the only copy of what this change would destroy.
      if (refused.size && (text === null || refused.has(localStorage.getItem(key)))) continue;
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      backlog.delete(key);
    } catch {
      refused.add(text);
    }
  }
  return backlog.size === 0;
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
