// Runs before any module, and owns the failure screen. Its syntax is kept old, so that a browser too old
// for the game can still say so.
(function () {
  const TOO_OLD =
    "This browser is too old for Spades. It needs Chrome 112, Firefox 121, Safari 16.5 or later.";
  const root = document.documentElement.dataset;
  /** @type {string | null} A script's own error doesn't say which of its imports failed. */
  let failedImport = null;

  /** @param {string} message */
  function show(message) {
    if ("stopped" in root) return; // The first failure is the cause of any others.
    root.stopped = "";
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", () => draw(message));
    else draw(message);
  }

  /** @param {string} message */
  function draw(message) {
    const screen = /** @type {HTMLElement} */ (document.getElementById("failure"));
    /** @type {Element} */ (screen.querySelector("[data-failure]")).textContent = message;
    /** @type {Element} */ (screen.querySelector('[data-action="retry"]')).addEventListener("click", retry);
    // Not left to the style sheet, which may be what failed.
    for (const section of document.querySelectorAll("main > section")) {
      /** @type {HTMLElement} */ (section).hidden = section !== screen;
    }
    document.body.dataset.phase = "error";
  }

  function retry() {
    // A newer release may be the cure, and a reload alone would not let it in. It reloads the page itself.
    Promise.resolve()
      .then(() => navigator.serviceWorker.getRegistration())
      .then((registration) => {
        const newer = registration && registration.waiting;
        if (newer) newer.postMessage("take-over");
        return new Promise((resolve) => setTimeout(resolve, newer ? 1000 : 0));
      })
      .catch(() => {})
      .then(() => location.reload());
  }

  function obstacle() {
    if (location.protocol === "file:") {
      return "Spades can’t run from a file: address. Start it with “python3 build.py serve”, or put this folder on a web server.";
    }
    if (typeof WebAssembly !== "object") {
      return "Spades needs WebAssembly, which this browser lacks or has turned off.";
    }
    // Nested rules and :has() are the newest things in use: a browser with both has all that Pyodide needs.
    return CSS.supports("selector(&)") && CSS.supports("selector(:has(a))") ? "" : TOO_OLD;
  }

  /** @param {string} path */
  function showNotLoaded(path) {
    const name = path.replace(/^shell\/\w+\//, "");
    const detail = `${name} could not be loaded. It is blocked or missing, or was sent with the wrong MIME type.`;
    show(`Part of the game didn’t arrive. Check your connection, then try again. (${detail})`);
  }

  /** @param {Event} event */
  function onError(event) {
    const element = event.target;
    if (element instanceof HTMLLinkElement && element.rel === "modulepreload") {
      // Not fatal in itself: Firefox reports one for a module that a script is already loading.
      failedImport = element.getAttribute("href");
    } else if (element instanceof HTMLLinkElement && element.rel === "stylesheet") {
      showNotLoaded(element.getAttribute("href") || "");
    } else if (element instanceof HTMLScriptElement) {
      showNotLoaded(failedImport || `${element.getAttribute("src")} or one of its imports`);
    } else if (event instanceof ErrorEvent && event.filename.startsWith(location.origin)) {
      if (event.error instanceof SyntaxError) show(`${TOO_OLD} (${event.message})`);
      else if (document.body.dataset.phase === "loading")
        show(`The game ran into a fault of its own. Try again. (${event.message})`);
    }
  }

  window.addEventListener("error", onError, true);
  window.addEventListener("spades-failure", (event) => show(/** @type {CustomEvent} */ (event).detail));
  const message = obstacle();
  if (message) show(message);
})();
