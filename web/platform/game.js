// The page's line to Python: commands out, replies back, and each reply's changes saved before it is drawn.
/** @import { Reply } from "../types.js" */
import { Engine } from "./engine.js";
import { supported } from "./failure.js";
import { earlyEngine } from "./launch.js";
import { markStarted } from "./release.js";
import { dropUnwritten, onSaveByAnotherTab, readSaves, writeSaves } from "./saves.js";
import { claimTable, isPlaying, leaveTable } from "./tab.js";

/**
 * @typedef {object} Listener
 * @property {(fraction: number) => void} progress while Python loads
 * @property {(reply: Reply) => void} opened at the start, after a restarted worker, and after a takeover
 * @property {(message: string) => void} failed for good
 * @property {() => void} displaced another tab is playing
 * @property {() => void} unsaved storage has begun to refuse changes
 */

/** Restarts in a row, with no command answered between them, before the game gives up. */
const MAX_RESTARTS = 2;

/** @type {Listener} */
let listener;
/** @type {Engine} */
let engine;
/**
 * Runs from an `open` to a restart or a displacement. A reply from an earlier sitting is ignored.
 * @type {{queue: Promise<unknown>, accepting: boolean} | null}
 */
let sitting = null;
let restarts = 0;
let saving = true;

/** @param {Listener} events */
export function startGame(events) {
  listener = events;
  if (!supported) return;
  engine = (earlyEngine ?? new Engine()).listen(listener.progress, onDeath);
  onSaveByAnotherTab(() => sitting && displace());
  // Only this first sitting takes commands before it has opened: a level may be tapped early.
  sit(claimTable(false, displace), true);
}

export function takeOver() {
  if (!sitting) sit(claimTable(true, displace), false);
}

/**
 * A command that a restart or another tab interrupts is dropped, and its promise is never settled.
 * The listener hears `opened`, `displaced` or `failed` instead.
 * @param {object} command
 * @returns {Promise<Reply>}
 */
export function send(command) {
  const current = sitting;
  if (!current?.accepting) return new Promise(() => {});
  const answered = current.queue.then(async () => {
    const reply = await exchange(command, current);
    restarts = 0;
    return reply;
  });
  current.queue = answered;
  return answered;
}

/**
 * @param {Promise<boolean>} claim
 * @param {boolean} accepting
 */
function sit(claim, accepting) {
  const current = { queue: Promise.resolve(), accepting };
  sitting = current;
  current.queue = claim.then(async (granted) => {
    if (!granted) displace();
    const reply = await exchange({ do: "open", stored: readSaves() }, current);
    current.accepting = true;
    markStarted();
    // Outside this chain, so that a fault in drawing is reported and doesn't jam the queue.
    queueMicrotask(() => listener.opened(reply));
  });
}

/**
 * @param {object} command
 * @param {typeof sitting} current
 * @returns {Promise<Reply>}
 */
async function exchange(command, current) {
  const request = JSON.stringify({ ...command, today: today(), entropy: entropy() });
  const answer = current === sitting ? await engine.ask(request) : "";
  if (current !== sitting) return new Promise(() => {});
  const reply = JSON.parse(answer);
  const wasSaving = saving;
  saving = writeSaves(reply.store);
  if (wasSaving && !saving) listener.unsaved();
  return reply;
}

function displace() {
  sitting = null;
  leaveTable();
  dropUnwritten();
  listener.displaced();
}

/** @param {string} cause */
function onDeath(cause) {
  if (!engine.ready || restarts++ >= MAX_RESTARTS) {
    sitting = null;
    listener.failed(cause);
    return;
  }
  console.warn(`Restarting Python. ${cause}`);
  engine = new Engine().listen(listener.progress, onDeath);
  if (sitting) sit(isPlaying(), false);
}

/** The local date, as in 2027-01-31. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function entropy() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
