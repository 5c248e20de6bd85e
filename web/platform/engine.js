/** @import { WorkerNews, WorkerOrder, WorkerStart } from "./types.js" */
import { DOWNLOAD } from "../words/platform.js";
import { build, site } from "./build.js";

// A worker that owes an answer is taken for dead after this much silence. A slow phone gets longer to
// compute than a connection gets to send one more byte.
const DOWNLOADING = { ms: 30_000, cause: DOWNLOAD.stalled };
const COMPUTING = { ms: 120_000, cause: DOWNLOAD.silent };

/** Python in its worker, from its start to its death. It answers requests in order. */
export class Engine {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {((reply: string | null) => void)[]} */
  #owed = [];
  #watchdog = 0;
  #patience = DOWNLOADING;
  /** @type {(fraction: number) => void} */
  #onProgress = () => {};
  /** @type {(cause: string) => void} */
  #onDeath = () => {};
  /** @type {Promise<string>} settles with the cause, so that a late listener still hears it */
  #death = new Promise((resolve) => {
    this.#onDeath = resolve;
  });
  /** @type {Promise<string | null> | null} */
  #later = null;
  /** @type {(failure: string | null) => void} */
  #onLater = () => {};
  ready = false;

  /** @param {boolean} cached whether its files come from the offline copy */
  constructor(cached) {
    const lifeLock = `spades-worker-${Math.random()}`;
    this.#worker.onmessage = (/** @type {MessageEvent<WorkerNews>} */ { data }) => {
      if ("failed" in data) return this.#die(data.failed);
      if ("progress" in data) this.#onProgress(data.progress);
      else if ("downloaded" in data) this.#patience = COMPUTING;
      else if ("reply" in data) this.#owed.shift()?.(data.reply);
      else if ("laterFailure" in data) this.#onLater(data.laterFailure);
      else {
        this.ready = true;
        if (data.holdsLock) this.#dieOnRelease(lifeLock);
      }
      this.#watch();
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#die(event.message || DOWNLOAD.noWorker);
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
   * @param {(fraction: number) => void} onProgress
   * @param {(cause: string) => void} onDeath
   */
  listen(onProgress, onDeath) {
    this.#onProgress = onProgress;
    this.#death.then(onDeath);
    return this;
  }

  /**
   * @param {string} request
   * @returns {Promise<string | null>} null if it needs the later files; never settled if the worker dies first
   */
  ask(request) {
    return new Promise((resolve) => {
      this.#owed.push(resolve);
      this.#order({ request });
      if (this.ready) this.#watch();
    });
  }

  /**
   * Fetches what the first bid didn't need, unless that has been done.
   * @returns {Promise<string | null>} why it failed, if it did
   */
  fetchLater() {
    this.#later ??= new Promise((resolve) => {
      this.#onLater = (failure) => {
        if (failure) this.#later = null;
        resolve(failure);
      };
      this.#order({ fetchLater: true });
    });
    return this.#later;
  }

  /** @param {WorkerOrder} order */
  #order(order) {
    this.#worker.postMessage(order);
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
    if (this.ready && !this.#owed.length) return;
    const { ms, cause } = this.#patience;
    // In two steps, so that a page which was frozen in the background first hears what the worker said.
    const expire = () => {
      this.#watchdog = setTimeout(() => this.#die(cause), ms / 2);
    };
    this.#watchdog = setTimeout(expire, ms / 2);
  }

  /** @param {string} cause */
  #die(cause) {
    clearTimeout(this.#watchdog);
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#onDeath(cause);
  }
}
