// The offline copy of this release, and giving way to the next.
import { sayReadyOffline } from "./arrival.js";
import { build, site } from "./build.js";
import { cached } from "./launch.js";
import { isPlaying } from "./tab.js";

const RETRY_MS = 20_000;
const UPDATED = "spades-updated";
const ASKED_TO_PERSIST = "spades-persist";

const release = {
  /** Whether a newer one has taken over from this page's. */
  replaced: false,
};

/** Whether an update has just reloaded the page, which it does only at home. */
export const cameFromUpdate = ifAllowed(() => {
  const marked = sessionStorage.getItem(UPDATED);
  sessionStorage.removeItem(UPDATED);
  return marked !== null;
});

/** @param {Promise<unknown>} settled the moment from which the copy can't hold up a first bid */
export async function keepOffline(settled) {
  // Plain HTTP and some private windows have no service workers. The game plays on, online.
  const workers = ifAllowed(() => navigator.serviceWorker);
  if (!workers) return;
  const { dataset } = document.body;
  workers.onmessage = ({ data, source }) => {
    if (data.cached === build.stamp && !dataset.offline) {
      dataset.offline = "ready";
      source?.postMessage("tidy");
      if (!cached) sayReadyOffline();
    }
    release.replaced ||= !!data.active && data.active !== build.stamp;
    if (release.replaced) updateIfIdle();
  };
  const check = async () => {
    // After a failed first install, only registering again makes another try.
    const registration = await workers.register(new URL("sw.js", site));
    registration.active?.postMessage("check-cache");
    return registration;
  };
  const retry = () => dataset.offline || check().catch(() => {});
  await settled;
  retry();
  setInterval(retry, RETRY_MS);
  addEventListener("online", retry);
  // An installed game may stay open for weeks without the page load that looks for a new release.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    if (release.replaced) updateIfIdle();
    check()
      .then((registration) => registration.update())
      .catch(() => {});
  });
}

/** Moves to a newer release, if there is one and the reload would interrupt nothing. */
export async function updateIfIdle() {
  const playing = await isPlaying();
  const registration = await ifAllowed(() => navigator.serviceWorker.getRegistration().catch(() => {}));
  const idle = document.body.dataset.phase === "home" && !document.querySelector("dialog[open]");
  if (!release.replaced) {
    // Only the tab that plays knows that no hand is under way.
    if (playing && idle && registration?.scope === site.href) registration.waiting?.postMessage("take-over");
    // A tab in the background waits, or it might take the table from the one in front as both reload.
  } else if (!document.hidden && (idle || !playing)) {
    if (playing) ifAllowed(() => sessionStorage.setItem(UPDATED, ""));
    location.reload();
  }
}

/** Only once, since Firefox puts the question to the player. */
export function askToPersist() {
  ifAllowed(() => {
    if (localStorage.getItem(ASKED_TO_PERSIST)) return;
    localStorage.setItem(ASKED_TO_PERSIST, "asked");
    navigator.storage.persist().catch(() => {});
  });
}

/**
 * Where storage is blocked, merely touching it throws.
 * @template T
 * @param {() => T} use
 */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
