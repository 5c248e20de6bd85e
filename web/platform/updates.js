// Giving way to a newer release. That takes a reload, so it waits until nothing would be lost.
import { build, site } from "./build.js";
import { ifAllowed, Note } from "./notes.js";
import { allSaved } from "./saves.js";
import { isPlaying } from "./tab.js";

/** @type {Note<{atHome: boolean, lostTap: boolean}>} */
const reloadNote = new Note("sessionStorage", "spades-updated");

/** Set if an update has just reloaded the page. */
export const updated = reloadNote.read();
reloadNote.erase();

/** Whether a newer release has taken the offline copy over from this page's. */
let replaced = false;
let holds = 0;

/** @param {string} stamp of the release that now keeps the offline copy */
export function noteActiveRelease(stamp) {
  replaced ||= stamp !== build.stamp;
  if (replaced) updateIfIdle();
}

/**
 * Keeps updates from reloading the page.
 * @returns {() => void} lets them again
 */
export function holdUpdates() {
  holds++;
  return () => holds--;
}

/** Moves to a newer release, if there is one and the reload would interrupt nothing. */
export async function updateIfIdle() {
  const playing = await isPlaying();
  const registration = await ifAllowed(() => navigator.serviceWorker.getRegistration().catch(() => {}));
  if (!mayReload()) return;
  const idle = document.body.dataset.phase === "home" && !document.querySelector("dialog[open]");
  if (!replaced) {
    // Only the tab that plays knows that no hand is under way.
    if (playing && idle && registration?.scope === site.href) registration.waiting?.postMessage("take-over");
    // A tab in the background waits, or it might take the table from the one in front as both reload.
  } else if (!document.hidden && (idle || !playing)) {
    if (playing) reloadNote.write({ atHome: true, lostTap: false });
    location.reload();
  }
}

/**
 * A host keeps only its latest release, so a file that this page has yet to fetch may be gone for good.
 * @returns {Promise<boolean>} whether the page is reloading
 */
export async function reloadIfOutdated() {
  const page = await fetch(site, { cache: "no-store", signal: AbortSignal.timeout(5000) })
    .then((response) => response.text())
    .catch(() => "");
  const stamp = page.match(/id="release">\{"stamp":"(\w+)"/)?.[1] ?? build.stamp;
  if (stamp === build.stamp || !mayReload()) return false;
  reloadNote.write({ atHome: !!document.querySelector("#home:not([hidden])"), lostTap: true });
  location.reload();
  return true;
}

function mayReload() {
  return allSaved() && !holds;
}
