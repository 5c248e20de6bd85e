// Has the service worker keep an offline copy of this release, and look for the next.
import { sayReadyOffline } from "./arrival.js";
import { build, site } from "./build.js";
import { cached } from "./launch.js";
import { ifAllowed } from "./notes.js";
import { noteActiveRelease, updateIfIdle } from "./updates.js";

const RETRY_MS = 20_000;

// Plain HTTP and some private windows have no service workers. The game plays on, online.
const workers = ifAllowed(() => navigator.serviceWorker);
const { dataset } = document.body;

workers?.addEventListener("message", ({ data, source }) => {
  if (data.cached === build.stamp && !dataset.offline) {
    dataset.offline = "ready";
    source?.postMessage("tidy");
    if (!cached) sayReadyOffline();
  }
  if (data.active) noteActiveRelease(data.active);
});

/** Call it once the copy's download can't hold up a first bid. */
export function keepOffline() {
  if (!workers) return;
  const check = async () => {
    // After a failed first install, only registering again makes another try.
    const registration = await workers.register(new URL("sw.js", site));
    registration.active?.postMessage("check-cache");
    return registration;
  };
  const retry = () => dataset.offline || check().catch(() => {});
  retry();
  setInterval(retry, RETRY_MS);
  addEventListener("online", retry);
  // An installed game may stay open for weeks without the page load that looks for a new release.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    updateIfIdle();
    check()
      .then((registration) => registration.update())
      .catch(() => {});
  });
}
