// Commands that wait for a file which could not be downloaded, and the offer to try again.
import { ARRIVAL } from "../words/platform.js";
import { Interrupted, MissingFile } from "./errors.js";
import { hideNotice, showNotice } from "./notice.js";
import { reloadIfOutdated } from "./updates.js";

/** @type {(() => void)[]} Each wakes a command that is waiting. */
const waiting = [];
/** Goes up whenever the screen moves on. */
let screen = 0;

/**
 * Repeats an attempt that lacks a file, each time that the player asks or the connection returns.
 * @template T
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>}
 */
export async function withRetry(attempt) {
  const askedOn = screen;
  while (askedOn === screen) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof MissingFile)) throw error;
      if ((await reloadIfOutdated()) || askedOn !== screen) break;
      offerRetry(error.message);
      await new Promise((wake) => waiting.push(() => wake(undefined)));
    }
  }
  throw new Interrupted();
}

/** Interrupts the commands that wait, because the screen that they were meant for is going. */
export function dropWaiting() {
  screen++;
  wakeAll();
}

function wakeAll() {
  hideNotice("lacking");
  for (const wake of waiting.splice(0)) wake();
}

/** @param {string} cause */
function offerRetry(cause) {
  const button = { label: ARRIVAL.retry, action: "refetch", onclick: wakeAll };
  showNotice("lacking", { text: ARRIVAL.lacking(cause), button });
}

addEventListener("online", wakeAll);
