// Sends Python the page's commands one at a time, and saves each reply's changes before it is drawn.
/** @import { Command, Export, Reply, ReplyTo } from "../types.js" */
/** @import { Painter } from "./painter.js" */
import { showArrival, showProgress } from "./arrival.js";
import { Interrupted, MissingFile } from "./errors.js";
import { canRun } from "./failure.js";
import { cached, earlyTransport } from "./launch.js";
import { catchUp } from "./painter.js";
import { requestFor } from "./request.js";
import { allSaved, dropOvertakenChanges, onSaveByAnotherTab, readSaves, writeSaves } from "./saves.js";
import { remember } from "./script.js";
import { sleep } from "./sleep.js";
import { claimTable, isPlaying, leaveTable, tableFallsFree } from "./tab.js";
import { Transport } from "./transport.js";

/**
 * @typedef {object} Listener
 * @property {(reply: Reply, painted: "right" | "wrong" | null) => void} opened Python has read the saves: at the
 *   start, after a restart, and after a takeover. `painted` judges what was painted ahead, if anything was
 * @property {() => void} saved storage has been offered every change. `allSaved` says whether it took them
 * @property {(unsaved: Promise<Export> | null) => void} displaced another tab is playing. If this one had
 *   changes that it could not save, their export comes with the news
 * @property {(message: string) => void} failed for good
 */

/**
 * Runs from an `open` until Python restarts or another tab takes over, which interrupts its commands.
 * @typedef {object} Session
 * @property {Promise<unknown>} queue
 * @property {number} sent how many commands have joined the queue
 * @property {"starting" | "reopening" | "open"} stage it takes no commands while it is reopening
 * @property {Painter | null} painter
 */

/** Restarts in a row, with no command answered between them, before the game gives up. */
const MAX_RESTARTS = 2;
/** A player who has not asked for a deal this long after Python's start is in no hurry for one. */
const SETTLING_MS = 2000;
const SAVE_AGAIN_MS = 3000;

/** @type {Listener} */
let listener;
/** @type {Transport} */
let python;
/** @type {Session | null} */
let current = null;
let restarts = 0;

/**
 * @param {Listener} page
 * @param {Painter | null} painter if the page is showing its screen
 */
export function startSession(page, painter) {
  listener = page;
  python = (earlyTransport ?? new Transport(cached)).listen(showProgress, restart);
  const table = painter?.shown.sitting;
  // Resuming a hand in play may take more than a first bid does.
  if (cached && table && table.phase !== "your-bid") python.fetchLater().catch(() => {});
  if (!cached) showArrival("download");
  onSaveByAnotherTab(() => current?.stage === "open" && displace());
  setInterval(() => current?.stage === "open" && !allSaved() && save({}), SAVE_AGAIN_MS);
  begin(claimTable(false, displace), "starting", painter);
}

export function takeOver() {
  if (!current) begin(claimTable(true, displace));
}

/**
 * @template {Command} C
 * @param {C} command
 * @param {boolean} [changesScreen] whether the page will draw the reply, and not only read its answer
 * @returns {Promise<ReplyTo<C>>} it may reject with `Interrupted` or `MissingFile`
 */
export async function send(command, changesScreen = false) {
  const session = current;
  if (!session || session.stage === "reopening") throw new Interrupted();
  const painted = session.painter?.answer(command);
  if (painted) return /** @type {ReplyTo<C>} */ (painted);
  if (session.painter && changesScreen) session.painter.following = false;
  if (session.stage === "starting" && !cached) showArrival("wait");
  session.sent++;
  const reply = session.queue.then(() => exchange(session, requestFor(command)));
  session.queue = reply.then(() => (restarts = 0)).catch(() => {});
  return /** @type {Promise<ReplyTo<C>>} */ (reply);
}

/** Fetches what the first bid didn't need, once that bid is on the screen. It never rejects. */
export async function prefetch() {
  do await sleep(SETTLING_MS);
  while (document.body.dataset.phase === "waiting" && current?.sent === 1);
  await python
    .fetchLater()
    // While the player thinks, so that the first hint is as quick as the rest.
    .then(() => python.ask(requestFor({ do: "prepare", trial: true })))
    .catch(() => {});
}

/**
 * @param {Promise<boolean>} claim whether this tab may play
 * @param {Session["stage"]} [stage]
 * @param {Painter | null} [painter]
 */
function begin(claim, stage = "reopening", painter = null) {
  /** @type {Session} */
  const session = { queue: claim, sent: 0, stage, painter };
  current = session;
  session.queue = claim
    .then((granted) => (granted ? open(session) : void displace()))
    .catch((error) => {
      if (error instanceof MissingFile) fail(error.message);
      else if (!(error instanceof Interrupted)) reportError(error);
    });
}

/** @param {Session} session */
async function open(session) {
  dropOvertakenChanges();
  const { painter } = session;
  const opening = await exchange(session, requestFor({ do: "open", stored: readSaves() }));
  const { reply, agrees } = await catchUp(opening, painter, (request) => exchange(session, request));
  Object.assign(session, { stage: "open", painter: null });
  showArrival(null);
  if (!painter) return listener.opened(reply, null);
  // A fresh session drops the commands that wait in this one, which were meant for other cards.
  if (!agrees) current = { ...session, queue: Promise.resolve() };
  const screen = (/** @type {Reply} */ { sitting, home }) => JSON.stringify(sitting ?? home);
  const needsNoDrawing = !painter.following || screen(reply) === screen(painter.shown);
  listener.opened(reply, agrees && needsNoDrawing ? "right" : "wrong");
}

/**
 * @param {Session} session
 * @param {object} request
 */
async function exchange(session, request) {
  if (session !== current) throw new Interrupted();
  const reply = await askPython(request);
  if (session !== current) throw new Interrupted();
  save(reply.store);
  if (allSaved()) prepareNextVisit(session, reply);
  return reply;
}

/**
 * @param {object} request
 * @returns {Promise<Reply>}
 */
async function askPython(request) {
  const reply = await python.ask(request);
  if (reply) return reply;
  // While the painter answers, nobody is waiting.
  if (!current?.painter) showArrival("wait");
  await python.fetchLater().finally(() => showArrival(null));
  return askPython(request);
}

/** @param {Reply["store"]} changes */
function save(changes) {
  writeSaves(changes);
  listener.saved();
}

/** @type {Reply | null} */
let latestReply = null;

/**
 * Remembers the screen. At home it also deals the match on offer, so that the next visit can show it at once.
 * @param {Session} session
 * @param {Reply} reply
 */
async function prepareNextVisit(session, reply) {
  remember(reply);
  latestReply = reply;
  if (reply.sitting || reply.home.resumes) return;
  const { sent } = session;
  const isIdle = () => session === current && session.sent === sent && reply === latestReply;
  await session.queue;
  if (!isIdle()) return;
  const { command } = reply.home.next;
  const request = requestFor({ ...command, trial: true });
  const { sitting, steps = [] } = (await python.ask(request)) ?? {};
  if (sitting && isIdle()) remember(reply, { command, entropy: request.entropy, sitting, steps });
}

async function displace() {
  const hasUnsaved = current?.stage === "open" && !allSaved();
  current = null;
  leaveTable();
  showArrival(null);
  listener.displaced(hasUnsaved ? exportFromMemory() : null);
  if (await tableFallsFree(() => !current && canRun())) begin(claimTable(false, displace));
}

async function exportFromMemory() {
  const { answer } = await askPython(requestFor({ do: "export", trial: true }));
  return /** @type {Export} */ (answer);
}

/** @param {string} cause of the worker's death */
function restart(cause) {
  if (!python.ready || restarts++ >= MAX_RESTARTS) return fail(cause);
  console.warn(`Restarting Python. ${cause}`);
  python = new Transport(cached).listen(showProgress, restart);
  if (current) begin(isPlaying());
}

/** @param {string} cause */
function fail(cause) {
  current = null;
  listener.failed(cause);
}
