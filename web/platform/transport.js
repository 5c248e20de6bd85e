// Carries requests to Python in its worker, and replies back. Every promise made here settles.
/** @import { Reply } from "../types.js" */
/** @import { WorkerNews, WorkerOrder, WorkerStart } from "./types.js" */
import { DOWNLOAD } from "../words/platform.js";
import { build, site } from "./build.js";
import { Interrupted, MissingFile } from "./errors.js";

// A worker that owes an answer is taken for dead after this much silence. A slow phone gets longer to
// compute than a connection gets to send one more byte.
const DOWNLOADING = { ms: 30_000, cause: DOWNLOAD.stalled };
const COMPUTING = { ms: 120_000, cause: DOWNLOAD.silent };

/** @typedef {{resolve: (text: string | null) => void, reject: (error: Error) => void}} Debt */

/** One worker, from its start to its death, which rejects whatever it owes with `Interrupted`. */
export class Transport {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {{reply: Debt[], later: Debt[]}} The worker pays each kind in order. */
  #owed = { reply: [], later: [] };
  #watchdog = 0;
  #patience = DOWNLOADING;
  /** @type {string | null} */
  #causeOfDeath = null;
  #listener = { progress(/** @type {number} */ _fraction) {}, died(/** @type {string} */ _cause) {} };
  /** @type {Promise<void> | null} */
  #later = null;
  ready = false;

  /** @param {boolean} cached whether its files come from the offline copy */
  constructor(cached) {
    const lifeLock = `spades-worker-${Math.random()}`;
    this.#worker.onmessage = (/** @type {MessageEvent<WorkerNews>} */ { data }) => {
      if ("failed" in data) return this.#die(data.failed);
      if ("progress" in data) this.#listener.progress(data.progress);
      else if ("downloaded" in data) this.#patience = COMPUTING;
      else if ("reply" in data) this.#owed.reply.shift()?.resolve(data.reply);
      else if ("laterFailure" in data) this.#owed.later.shift()?.resolve(data.laterFailure);
      else {
        this.ready = true;
        if (data.holdsLock) this.#dieOnRelease(lifeLock);
      }
      this.#watch();
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#die(event.message ? DOWNLOAD.notStarted(event.message) : DOWNLOAD.noWorker);
    };
    /** @type {WorkerStart} */
    const start = {
      python: build.python,
      site: site.href,
      touchPoints: navigator.maxTouchPoints,
      lifeLock,
      cached,
    };
    this.#worker.postMessage(start);
    this.#watch();
  }

  /**
   * @param {(fraction: number) => void} progress
   * @param {(cause: string) => void} died called even if the worker is dead already
   */
  listen(progress, died) {
    this.#listener = { progress, died };
    const cause = this.#causeOfDeath;
    if (cause) queueMicrotask(() => died(cause));
    return this;
  }

  /**
   * @param {object} request
   * @returns {Promise<Reply | null>} null if it must be asked again after `fetchLater`
   */
  async ask(request) {
    const reply = await this.#order({ request: JSON.stringify(request) }, this.#owed.reply);
    return reply === null ? null : JSON.parse(reply);
  }

  /** Fetches what the first bid didn't need, unless that has been done. It may reject with `MissingFile`. */
  fetchLater() {
    this.#later ??= this.#order({ fetchLater: true }, this.#owed.later).then((failure) => {
      if (failure === null) return;
      this.#later = null;
      throw new MissingFile(failure);
    });
    return this.#later;
  }

  /**
   * @param {WorkerOrder} order
   * @param {Debt[]} debts
   * @returns {Promise<string | null>}
   */
  #order(order, debts) {
    return new Promise((resolve, reject) => {
      if (this.#causeOfDeath) return reject(new Interrupted());
      debts.push({ resolve, reject });
      this.#worker.postMessage(order);
      if (this.ready) this.#watch();
    });
  }

  /**
   * A worker that the browser ends says nothing, but its lock comes free.
   * @param {string} lock
   */
  #dieOnRelease(lock) {
    navigator.locks?.request(lock, () => this.#die(DOWNLOAD.stopped)).catch(() => {});
  }

  #watch() {
    clearTimeout(this.#watchdog);
    if (this.ready && !this.#owed.reply.length) return;
    const { ms, cause } = this.#patience;
    // In two steps, so that a page which was frozen in the background first hears what the worker said.
    const expire = () => {
      this.#watchdog = setTimeout(() => this.#die(cause), ms / 2);
    };
    this.#watchdog = setTimeout(expire, ms / 2);
  }

  /** @param {string} cause */
  #die(cause) {
    if (this.#causeOfDeath) return;
    this.#causeOfDeath = cause;
    clearTimeout(this.#watchdog);
    this.#worker.onmessage = null;
    this.#worker.terminate();
    for (const debt of Object.values(this.#owed).flat()) debt.reject(new Interrupted());
    this.#listener.died(cause);
  }
}
