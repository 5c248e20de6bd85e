// Starts Python before the rest of the page has loaded, since it takes longest. index.html runs this first.
import { canRun } from "./failure.js";
import { ifAllowed } from "./notes.js";
import { Transport } from "./transport.js";

/** Whether this page came from the offline copy. */
export const cached = !!ifAllowed(() => navigator.serviceWorker.controller);

/** Null on a first visit, when Python's download would hold up the home screen. */
export const earlyTransport = canRun() && cached ? new Transport(cached) : null;
