// Starts Python before the rest of the page has loaded, since it takes longest. index.html runs this first.
import { Engine } from "./engine.js";
import { supported } from "./failure.js";

function isCached() {
  try {
    return navigator.serviceWorker.controller !== null;
  } catch {
    return false; // No service workers.
  }
}

/** Null on a first visit, when Python's download would hold up the home screen. */
export const earlyEngine = supported && isCached() ? new Engine() : null;
