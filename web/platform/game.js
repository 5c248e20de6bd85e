// The page's line to Python: commands out, replies back, and each reply's changes saved before it is drawn.
/** @import { Command, Reply } from "../types.js" */
/** @import { Script } from "./ahead.js" */
import { remember } from "./ahead.js";
import { offerRetry, showArrival, showProgress, withdrawRetry } from "./arrival.js";
import { Engine } from "./engine.js";
import { canRun } from "./failure.js";
import { cached, earlyEngine } from "./launch.js";
import { askToPersist, keepOffline } from "./offline.js";
import { requestFor } from "./request.js";
import { dropUnwritten, onSaveByAnotherTab, readSaves, writeSaves } from "./saves.js";
import { sleep } from "./sleep.js";
import { claimTable, isPlaying, leaveTable, tableFallsFree } from "./tab.js";

/**
 * @typedef {object} Listener
 * @property {(reply: Reply, painted: boolean) => void} opened at the start, after a restarted worker, and
 *   after a takeover. If the opening was painted ahead, it needs no drawing
 * @property {(reply: Reply) => void} corrected Python's answer is not what was painted ahead
 * @property {(message: string) => void} failed for good
 * @property {() => void} displaced another tab is playing
 * @property {() => void} unsaved storage has begun to refuse changes
 */

/**
 * Runs from an `open` to a restart or a displacement. A reply from an earlier sitting is ignored.
 * @typedef {object} Sitting
 * @property {Promise<unknown>} queue
 * @property {number} sent how many commands it has been given
 * @property {boolean} open whether Python has read the saves
 * @property {boolean} accepting
 * @property {Script | null} script
 */

/** Restarts in a row, with no command answered between them, before the game gives up. */
const MAX_RESTARTS = 2;
/** A player who has not asked for a deal this long after Python's start is in no hurry for one. */
const SETTLING_MS = 2000;

const line = {
  listener: /** @type {Listener} */ ({}),
  engine: /** @type {Engine} */ ({}),
  sitting: /** @type {Sitting | null} */ (null),
  restarts: 0,
  saving: true,
  onFirstOpen() {},
};

const firstOpen = new Promise((resolve) => {
  line.onFirstOpen = () => resolve(undefined);
});

/** Settles once what the first bid didn't need has been fetched, or has failed to come. */
export const laterFetched = firstOpen.then(async () => {
  do await sleep(SETTLING_MS);
  while (document.body.dataset.phase === "waiting" && line.sitting?.sent === 1);
  const failure = await line.engine.fetchLater();
  // While the player thinks, so that the first hint is as quick as the rest.
  if (!failure) line.engine.ask(JSON.stringify(requestFor({ do: "prepare", trial: true })));
});

/**
 * @param {Listener} listener
 * @param {Script | null} script if the page has painted its opening
 */
export function startGame(listener, script) {
  if (!canRun()) return;
  line.listener = listener;
  line.engine = (earlyEngine ?? new Engine(cached)).listen(showProgress, onDeath);
  // Resuming a hand in play may take more than a first bid does.
  if (cached && script?.opening.game && script.opening.game.phase !== "your-bid") line.engine.fetchLater();
  if (!cached) showArrival("download");
  onSaveByAnotherTab(() => line.sitting?.open && displace());
  // Only this first sitting takes commands before it has opened.
  sit(claimTable(false, displace), { accepting: true, script });
  keepOffline(cached ? firstOpen : laterFetched);
}

export function takeOver() {
  if (!line.sitting) sit(claimTable(true, displace));
}

/**
 * A command that a restart or another tab interrupts is dropped, and its promise is never settled.
 * The listener hears `opened`, `corrected`, `displaced` or `failed` instead.
 * @param {Command} command
 * @returns {Promise<Reply>}
 */
export async function send(command) {
  const { sitting } = line;
  if (!sitting?.accepting) return never();
  withdrawRetry();
  const place = ++sitting.sent;
  const prepared = sitting.open ? undefined : sitting.script?.follow(command);
  if (!sitting.open && !prepared && !cached) showArrival("wait");
  const answered = sitting.queue.then(async () => {
    const outcome = await exchange(requestFor(command, prepared?.entropy), sitting);
    if (typeof outcome === "string") return outcome;
    line.restarts = 0;
    if (prepared) compare(outcome, prepared.reply, sitting, place);
    return outcome;
  });
  sitting.queue = answered;
  const outcome = prepared?.reply ?? (await answered);
  return typeof outcome === "string" ? offerRetry(outcome).then(() => send(command)) : outcome;
}

/**
 * @param {Promise<boolean>} claim
 * @param {Partial<Sitting>} [terms]
 */
function sit(claim, terms) {
  /** @type {Sitting} */
  const sitting = { queue: claim, sent: 0, open: false, accepting: false, script: null, ...terms };
  line.sitting = sitting;
  sitting.queue = claim.then(async (granted) => {
    if (!granted) displace();
    const reply = await exchange(requestFor({ do: "open", stored: readSaves() }), sitting);
    if (typeof reply === "string") return fail(reply);
    Object.assign(sitting, { open: true, accepting: true });
    showArrival(null);
    line.onFirstOpen();
    // Outside this chain, so that a fault in drawing is reported and doesn't jam the queue.
    queueMicrotask(() => line.listener.opened(reply, !!sitting.script));
    if (sitting.script) compare(reply, sitting.script.opening, sitting, 0);
  });
}

/**
 * Holds what was painted ahead to what Python has now said.
 * @param {Reply} reply
 * @param {Reply} painted
 * @param {Sitting} sitting
 * @param {number} place of its command among those sent
 */
function compare(reply, painted, sitting, place) {
  const differs = (/** @type {(reply: Reply) => unknown} */ part) =>
    JSON.stringify(part(reply)) !== JSON.stringify(part(painted));
  // Any taps since were made at a table that doesn't exist.
  const wrongTable = differs(({ game }) => game?.table);
  if (wrongTable) line.sitting = { ...sitting, queue: Promise.resolve() };
  if (wrongTable || (sitting.sent === place && differs(({ game, home }) => game ?? home))) {
    queueMicrotask(() => line.listener.corrected(reply));
  }
}

/**
 * @param {object} request
 * @param {Sitting} sitting
 * @returns {Promise<Reply | string>} a string says why a file that it needs has not come
 */
async function exchange(request, sitting) {
  const answer = sitting === line.sitting ? await line.engine.ask(JSON.stringify(request)) : null;
  if (sitting !== line.sitting) return never();
  if (answer === null) {
    showArrival("wait");
    const failure = await line.engine.fetchLater();
    showArrival(null);
    return failure ?? exchange(request, sitting);
  }
  const reply = JSON.parse(answer);
  keep(reply, sitting);
  return reply;
}

/**
 * @param {Reply} reply
 * @param {Sitting} sitting
 */
function keep(reply, sitting) {
  const wasSaving = line.saving;
  line.saving = writeSaves(reply.store);
  if (wasSaving && !line.saving) line.listener.unsaved();
  if (!line.saving) return;
  if (reply.game?.summary?.cheer) askToPersist();
  remember(reply);
  if (!reply.game && !reply.home.resumes) dealAhead(reply, sitting);
}

/**
 * Tries the match that home offers, so that the next visit can show it at once.
 * @param {Reply} atHome
 * @param {Sitting} sitting
 */
async function dealAhead(atHome, sitting) {
  const { sent } = sitting;
  const stillIdle = () => sitting === line.sitting && sitting.sent === sent;
  await sitting.queue;
  if (!stillIdle()) return;
  const { command } = atHome.home.next;
  const request = requestFor({ ...command, trial: true });
  const answer = await line.engine.ask(JSON.stringify(request));
  /** @type {Partial<Reply>} */
  const { game, steps } = JSON.parse(answer ?? "{}");
  if (game && stillIdle()) remember(atHome, { command, entropy: request.entropy, reply: { game, steps } });
}

async function displace() {
  line.sitting = null;
  leaveTable();
  dropUnwritten();
  showArrival(null);
  line.listener.displaced();
  if (await tableFallsFree(() => !line.sitting && canRun())) sit(claimTable(false, displace));
}

/** @param {string} cause */
function onDeath(cause) {
  if (!line.engine.ready || line.restarts++ >= MAX_RESTARTS) return fail(cause);
  console.warn(`Restarting Python. ${cause}`);
  line.engine = new Engine(cached).listen(showProgress, onDeath);
  if (line.sitting) sit(isPlaying());
}

/** @param {string} cause */
function fail(cause) {
  line.sitting = null;
  line.listener.failed(cause);
}

/** @returns {Promise<never>} */
function never() {
  return new Promise(() => {});
}
