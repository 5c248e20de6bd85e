/** @import { WorkerNews, WorkerStart } from "./types.js" */
import { build, site } from "./build.js";

// A worker that owes an answer is taken for dead after this much silence. A slow phone gets longer to
// compute than a connection gets to send one more byte.
const DOWNLOADING = { ms: 30_000, cause: "Loading has stalled. Check your connection." };
const COMPUTING = { ms: 120_000, cause: "Python stopped answering." };

/** Python in its worker, from its start to its death. It answers requests in order. */
export class Engine {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {((reply: string) => void)[]} */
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
  ready = false;

  constructor() {
    const pulse = `spades-worker-${Math.random()}`;
    this.#worker.onmessage = (/** @type {MessageEvent<WorkerNews>} */ { data }) => {
      if ("failed" in data) return this.#die(data.failed);
      if ("progress" in data) this.#onProgress(data.progress);
      else if ("downloaded" in data) this.#patience = COMPUTING;
      else if ("reply" in data) this.#owed.shift()?.(data.reply);
      else {
        this.ready = true;
        if (data.holdsPulse) this.#feel(pulse);
      }
      this.#watch();
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#die(
        event.message ||
          "platform/worker.js could not be loaded. It is blocked or missing, or was sent with the wrong MIME type.",
      );
    };
    /** @type {WorkerStart} */
    const start = { python: build.python, site: site.href, touchPoints: navigator.maxTouchPoints, pulse };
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
   * @returns {Promise<string>} never settled if the worker dies first
   */
  ask(request) {
    return new Promise((resolve) => {
      this.#owed.push(resolve);
      this.#worker.postMessage(request);
      if (this.ready) this.#watch();
    });
  }

  /**
   * A worker that the browser ends says nothing, but its lock comes free.
   * @param {string} pulse
   */
  #feel(pulse) {
    navigator.locks?.request(pulse, () => this.#die("The browser stopped Python.")).catch(() => {});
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
