// The words of loading and playing offline. platform/check.js has its own, as it runs before any module.

export const DOWNLOAD = {
  /** @param {string} file */
  blocked: (file) => `${file} could not be downloaded. It is blocked, or there is no connection.`,
  /** @type {(file: string, status: number) => string} */
  refused: (file, status) => `${file} could not be downloaded: the server said ${status}.`,
  /** @type {(file: string, type: string) => string} */
  mistyped: (file, type) => `The server sent ${file} with the wrong MIME type, ${type}.`,
  /** @param {string} file */
  cutShort: (file) => `The download of ${file} was cut short.`,
  stalled: "Loading has stalled. Check your connection.",
  noWorker:
    "platform/worker.js could not be loaded. It is blocked or missing, or was sent with the wrong MIME type.",
  /** @param {string} cause */
  notCompiled: (cause) => `This browser could not compile Python: ${cause}`,
  /** @param {string} cause */
  notStarted: (cause) => `Python could not start: ${cause}`,
  /** @param {string} cause */
  pythonFailed: (cause) => `Python failed: ${cause}`,
  silent: "Python stopped answering.",
  stopped: "The browser stopped Python.",
};

export const ARRIVAL = {
  /** @param {number} percent */
  soFar: (percent) => `Loading the game: ${percent}%`,
  /** @param {string} cause */
  lacking: (cause) => `That needs a part of the game that hasn’t arrived yet. ${cause}`,
  retry: "Try again",
  offline: "Ready to play offline",
};
