/**
 * Ends the visit on the failure screen, which check.js owns.
 * @param {string} message
 */
export function showFailure(message) {
  window.dispatchEvent(new CustomEvent("spades-failure", { detail: message }));
}

/** False if check.js has found that the game can't run here, and said why. */
export function canRun() {
  return !("stopped" in document.documentElement.dataset);
}
