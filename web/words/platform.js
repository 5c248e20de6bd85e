// The words of loading, saving and playing offline. platform/check.js has its own, as it runs before any module.

export const DISMISS = "Dismiss";
export const EXPORT = "Export";

const RECONNECT = "Check your connection, then try again.";
const WAIT = "The site isn’t sending the game properly. Try again later.";

/** Each says what happened and what to do, and then gives the detail. */
export const DOWNLOAD = {
  /** @param {string} file */
  blocked: (file) =>
    `The game could not be downloaded. ${RECONNECT} (${file} is blocked, or there is no connection.)`,
  /** @type {(file: string, status: number) => string} */
  refused: (file, status) => `${WAIT} (${file} could not be downloaded: the server said ${status}.)`,
  /** @type {(file: string, type: string) => string} */
  mistyped: (file, type) => `${WAIT} (The server sent ${file} with the wrong MIME type, ${type}.)`,
  /** @param {string} file */
  cutShort: (file) => `The connection dropped during the download. ${RECONNECT} (${file} was cut short.)`,
  stalled: `Loading has stalled. ${RECONNECT}`,
  noWorker: `Part of the game didn’t arrive. ${RECONNECT} (platform/worker.js could not be loaded. It is blocked or missing, or was sent with the wrong MIME type.)`,
  /** @param {string} cause */
  notCompiled: (cause) =>
    `The game arrived damaged, or this browser can’t run it. Try again, or use another browser. (It could not compile Python: ${cause})`,
  /** @param {string} cause */
  notStarted: (cause) =>
    `The game didn’t start. Close some other tabs, then try again. (Python could not start: ${cause})`,
  /** @param {string} cause */
  pythonFailed: (cause) => `The game ran into a fault of its own. Try again. (Python failed: ${cause})`,
  silent: "The game stopped answering. Try again. (Python was silent for two minutes.)",
  stopped: "The browser stopped the game, perhaps for lack of memory. Close some other tabs, then try again.",
};

export const ARRIVAL = {
  /** @param {number} percent */
  soFar: (percent) => `Loading the game: ${percent}%`,
  /** @param {string} cause */
  lacking: (cause) => `That needs a part of the game that hasn’t arrived yet. ${cause}`,
  retry: "Try again",
  offline: "Ready to play offline",
  updated: "Spades had to update before it could go on. Your progress is safe. Try that again.",
};

export const UNSAVED = {
  here: "Spades can’t save: storage is blocked or full. Play on, but export before you close this tab.",
  elsewhere: "The other tab can’t save: storage is full. Export its progress, then close it.",
  noAnswer: "The other tab didn’t answer. Switch to it, and export your progress from there.",
  stranded:
    "Another tab took over before this one could save. Export this tab’s progress, then import it in Settings.",
};

const SAFARI = "Safari erases your progress after seven days away. To keep it,";

export const ERASING = {
  homeScreen: `${SAFARI} tap Share, then Add to Home Screen, and play from there.`,
  dock: `${SAFARI} choose File, then Add to Dock, and play from there.`,
  moveProgress: "It starts afresh, so export here and import there.",
  exportOffer: "This browser may erase your progress without asking. Export a copy to keep it safe.",
};
