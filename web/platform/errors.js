// The two ways in which a command can end without a reply.

/**
 * Python restarted, another tab took over, or the player moved on. Whatever did that also redraws the
 * screen, so the command's sender has nothing to do, and need not catch this.
 */
export class Interrupted extends Error {}

/** The command needs a file that could not be downloaded. The message says why. */
export class MissingFile extends Error {}

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Interrupted) event.preventDefault();
});
