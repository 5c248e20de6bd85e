// Working out par, a replay at a time, so that a tap never waits behind it.
/** @import { ParView } from "../types.js" */
import { ask } from "../lib/commands.js";

/**
 * Runs until every finished hand has its par, or nobody is looking any more. Python keeps the replays made.
 * @param {{hand?: number, shared?: boolean}} which
 * @param {Element} place where the result is awaited
 * @param {(par: ParView) => void} show
 */
export async function workOutPar(which, place, show) {
  let done = false;
  do {
    const { answer } = await ask({ do: "par", ...which });
    if (answer?.line) show(answer);
    done = answer?.done ?? true;
  } while (!done && place.isConnected);
}
