// A browser may erase a site's storage by itself. These are the safeguards: persistent storage, the Home
// Screen, and an export.
import { exportProgress } from "../lib/export.js";
import { ERASING, EXPORT } from "../words/platform.js";
import { Note } from "./notes.js";
import { hideNotice, showNotice } from "./notice.js";
import { allSaved } from "./saves.js";

const WINS_TO_FIRST_OFFER = 3;
const WINS_BETWEEN_OFFERS = 10;
const NOTHING_YET = {
  wins: 0,
  offerAt: WINS_TO_FIRST_OFFER,
  askedToPersist: false,
  homeScreenDeclined: false,
};

/** @type {Note<typeof NOTHING_YET>} */
const note = new Note("localStorage", "spades-safeguards");
const { userAgent } = navigator;
/** Firefox puts `persist()` to the player as a question. The others decide in silence. */
const persistPrompts = /Firefox\//.test(userAgent);
const isInstalled =
  ("standalone" in navigator && navigator.standalone) || matchMedia("(display-mode: standalone)").matches;
/** Every browser on an iPhone or iPad is Safari underneath, and none of them calls itself Chrome. */
const isSafariTab =
  /(iPhone|iPad|Macintosh).*AppleWebKit/.test(userAgent) && !/Chrome\//.test(userAgent) && !isInstalled;

export async function countWin() {
  update({ wins: safeguards().wins + 1 });
  await askToPersist();
}

/** A browser that refused may agree once the site has been used more, so each visit and each win asks. */
export async function askToPersist() {
  const { wins, askedToPersist } = safeguards();
  if (!wins || (persistPrompts && askedToPersist) || (await isPersistent())) return;
  update({ askedToPersist: true });
  navigator.storage?.persist().catch(() => {});
}

/** For home. It makes one offer at most. */
export async function offerSafeguard() {
  const persistent = await isPersistent();
  // Below the ways to play, where it covers none of them.
  const place = document.querySelector("#home .other-ways");
  if (!place || !allSaved()) return;
  const { wins, offerAt, homeScreenDeclined } = safeguards();
  const button = { label: EXPORT, action: "export-now", onclick: exportProgress };
  if (wins >= offerAt && !persistent) {
    showNotice("safeguard", { text: ERASING.exportOffer, button, ondismiss: putOffExport }, place);
  } else if (isSafariTab && !homeScreenDeclined) {
    // An iPad calls itself a Mac, but has a touch screen.
    const how = /Macintosh/.test(userAgent) && !navigator.maxTouchPoints ? ERASING.dock : ERASING.homeScreen;
    const ondismiss = () => update({ homeScreenDeclined: true });
    const hasProgress = wins > 0 || !!document.querySelector('button[data-level="2"]:enabled');
    const offer = hasProgress ? { text: `${how} ${ERASING.moveProgress}`, button } : { text: how };
    showNotice("safeguard", { ...offer, ondismiss }, place);
  }
}

function putOffExport() {
  update({ offerAt: safeguards().wins + WINS_BETWEEN_OFFERS });
}

async function isPersistent() {
  return !!(await navigator.storage?.persisted().catch(() => false));
}

function safeguards() {
  return { ...NOTHING_YET, ...note.read() };
}

/** @param {Partial<typeof NOTHING_YET>} changes */
function update(changes) {
  note.write({ ...safeguards(), ...changes });
}

addEventListener("exported", () => {
  const { wins, offerAt } = safeguards();
  if (wins >= offerAt) hideNotice("safeguard");
  putOffExport();
});
