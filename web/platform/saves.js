// The saves in localStorage. Changes that it refuses are kept here, and tried again with the next.
import { checksum, ifAllowed, Note } from "./notes.js";

/** @typedef {[key: string, text: string | null]} Change Null removes a key. */

const PREFIX = "spades:";
/** The key of the view that is painted before Python is up. It is not a save. */
export const REMEMBERED = "spades-home";

/**
 * A tab's own storage has room of its own, so the backlog outlasts a reload there.
 * @type {Note<{base: number, changes: Change[]}>}
 */
const backlogCopy = new Note("sessionStorage", "spades-unsaved");
const copied = backlogCopy.read();
const backlog = {
  changes: new Map(copied?.changes),
  /** The checksum of the stored saves that the changes build on. */
  base: copied?.base ?? 0,
};

/** False while this tab holds changes that storage has refused. */
export function allSaved() {
  return !backlog.changes.size;
}

/**
 * Every save, as it would be if storage had taken every change.
 * @returns {Record<string, string>}
 */
export function readSaves() {
  const saves = stored();
  for (const [key, text] of backlog.changes) {
    if (text === null) delete saves[key];
    else saves[key] = text;
  }
  return saves;
}

/**
 * Storage takes every change or none, so that no save is ever ahead of another.
 * @param {Record<string, string | null>} changes
 */
export function writeSaves(changes) {
  for (const [key, text] of Object.entries(changes)) backlog.changes.set(key, text);
  if (allSaved()) return;
  // It would be stale, and the saves may need its room.
  ifAllowed(() => localStorage.removeItem(REMEMBERED));
  const batch = [...backlog.changes];
  // Removals go last, so that a crash halfway loses nothing. Only full storage makes them go first.
  if (applyInOrder(batch, isRemoval) || applyInOrder(batch, growth)) return clearBacklog();
  backlog.base = checksum(stored());
  backlogCopy.write({ base: backlog.base, changes: batch });
}

/** Unsaved changes must not land on saves that another tab has written since. */
export function dropOvertakenChanges() {
  if (!allSaved() && backlog.base !== checksum(stored())) clearBacklog();
}

/** @param {() => void} react */
export function onSaveByAnotherTab(react) {
  addEventListener("storage", (event) => event.key?.startsWith(PREFIX) && react());
}

/**
 * @param {Change[]} batch
 * @param {(change: Change) => number} rank the lowest goes first
 * @returns {boolean} false if storage refused one, and is as it was before
 */
function applyInOrder(batch, rank) {
  /** @type {Change[]} */
  const undo = [];
  try {
    for (const [key, text] of [...batch].sort((a, b) => rank(a) - rank(b))) {
      const before = localStorage.getItem(key);
      put(key, text);
      undo.unshift([key, before]);
    }
    return true;
  } catch {
    for (const [key, text] of undo) put(key, text);
    return false;
  }
}

/** @param {Change} change */
function isRemoval([, text]) {
  return Number(text === null);
}

/** @param {Change} change */
function growth([key, text]) {
  return (text?.length ?? 0) - (localStorage.getItem(key)?.length ?? 0);
}

/**
 * @param {string} key
 * @param {string | null} text
 */
function put(key, text) {
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}

function clearBacklog() {
  backlog.changes.clear();
  backlogCopy.erase();
}

/** @returns {Record<string, string>} */
function stored() {
  const entries = ifAllowed(() => Object.entries(localStorage)) ?? [];
  return Object.fromEntries(entries.filter(([key]) => key.startsWith(PREFIX)));
}
