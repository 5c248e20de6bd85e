// How the screens reach Python. main.js, which draws every screen, listens here, so no screen imports it.
/** @import { Command, Reply, ReplyTo } from "../types.js" */
import { dropWaiting, withRetry } from "../platform/retry.js";
import { send } from "../platform/session.js";
import { address } from "./address.js";
import { skipPause } from "./motion.js";

/**
 * @typedef {object} Page
 * @property {() => boolean} opened whether there is anything better to show than the loading screen
 * @property {() => void} busy a command that changes the screen has gone out
 * @property {(reply: Reply) => void} heard any reply
 * @property {(reply: Reply, command: Command) => void} draw the reply to such a command
 */

const page = /** @type {Page} */ ({});

/** @param {Page} listener */
export function listen(listener) {
  Object.assign(page, listener);
}

/**
 * Sends a command that changes what is on the screen.
 * @template {Command} C
 * @param {C} command
 * @returns {Promise<ReplyTo<C>>}
 */
export async function run(command) {
  const { dataset } = document.body;
  if (dataset.phase !== "error") dataset.phase = page.opened() ? "waiting" : "loading";
  page.busy();
  dropWaiting();
  const seeded = { seed: address.seed, ...command };
  const reply = await withRetry(() => send(seeded, true));
  page.heard(reply);
  skipPause();
  page.draw(reply, command);
  return reply;
}

/**
 * Sends a command whose answer the caller shows.
 * @template {Command} C
 * @param {C} command
 * @returns {Promise<ReplyTo<C>>}
 */
export async function ask(command) {
  const reply = await withRetry(() => send(command));
  page.heard(reply);
  return reply;
}
