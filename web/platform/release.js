// What belongs to one release of the site: its remembered home view, its offline copy, and giving way to
// the next release.
import { build, site } from "./build.js";
import { readSaves } from "./saves.js";
import { isPlaying } from "./tab.js";

const HOME_KEY = "spades-home";

/** Called once Python is up. */
export let markStarted = () => {};
const started = new Promise((resolve) => {
  markStarted = () => resolve(undefined);
});

/**
 * The home view to paint before Python is up, or null if the saves call for one that only Python can make.
 * @returns {any}
 */
export function rememberedHome() {
  if (!Object.keys(readSaves()).length) return build.home;
  const [seal, json = ""] = (localStorage.getItem(HOME_KEY) ?? "").split("\n");
  return seal === sealOf(json) ? JSON.parse(json) : null;
}

/** @param {object | null} view null while the next visit should not open at home */
export function rememberHome(view) {
  const json = JSON.stringify(view);
  try {
    // Removed first, so that a full store keeps no stale view.
    localStorage.removeItem(HOME_KEY);
    localStorage.setItem(HOME_KEY, `${sealOf(json)}\n${json}`);
  } catch {
    // The next visit only waits for Python.
  }
}

/**
 * Fails to match a view from another build, or a damaged one.
 * @param {string} json
 */
function sealOf(json) {
  const sum = [...json].reduce((total, letter) => (Math.imul(total, 31) + letter.charCodeAt(0)) | 0, 0);
  return `${build.stamp}:${sum}`;
}

export async function keepOffline() {
  try {
    const workers = navigator.serviceWorker;
    workers.onmessage = ({ data }) => {
      if (data.cached === build.stamp) document.body.dataset.offline = "ready";
      // From here on, this page would be handed another release's files.
      if (data.active && data.active !== build.stamp) reloadOnceSeen();
    };
    // Only now, so that the copy is made from files that are known to work and have just been downloaded.
    await started;
    navigator.storage?.persist?.().catch(() => {});
    const registration = await workers.register(new URL("sw.js", site));
    registration.active?.postMessage("check-cache");
    // An installed game may stay open for weeks without the page load that looks for a new release.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  } catch {
    // Plain HTTP and some private windows have no service workers. The game plays on, online.
  }
}

/** A tab in the background waits, or it might take the table from the one in front as both reload. */
function reloadOnceSeen() {
  if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
  else location.reload();
}

/** Lets a downloaded release take over, which reloads the page. */
export async function updateIfReady() {
  try {
    // Only the tab that plays knows that no hand is under way.
    if (!(await isPlaying())) return;
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.scope !== site.href || document.body.dataset.phase !== "home") return;
    registration.waiting?.postMessage("take-over");
  } catch {
    // No service workers, so no waiting release.
  }
}
