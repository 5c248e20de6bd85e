// Working out par, a replay at a time, so that a tap never waits behind it.
/** @import { ParView } from "../types.js" */
import { ask } from "../lib/link.js";

/** @type {object | undefined} */
let latest;

/**
 * Runs until every finished hand has its par, the match leaves the table, or a later call takes over.
 * @param {{hand?: number, shared?: boolean}} which
 * @param {(par: ParView) => void} show
 */
export async function workOutPar(which, show) {
  const mine = {};
  latest = mine;
  for (let done = false; !done && latest === mine; ) {
    const { answer } = await ask({ do: "par", ...which });
    if (!answer) return;
    if (answer.line) show(answer);
    done = answer.done;
  }
}
