// Starts Python before the rest of the page has loaded, since it takes longest. index.html runs this first.
import { Engine } from "./engine.js";
import { canRun } from "./failure.js";

function isCached() {
  try {
    return navigator.serviceWorker.controller !== null;
  } catch {
    return false; // No service workers.
  }
}

/** Whether this page came from the offline copy. */
export const cached = isCached();

/** Null on a first visit, when Python's download would hold up the home screen. */
export const earlyEngine = canRun() && cached ? new Engine(cached) : null;
