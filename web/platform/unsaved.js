// Progress that storage has refused. The player is told, can export it, and no other tab takes it from them.
/** @import { Export } from "../types.js" */
import { ask } from "../lib/commands.js";
import { byId } from "../lib/dom.js";
import { download, exportProgress } from "../lib/export.js";
import { EXPORT, UNSAVED } from "../words/platform.js";
import { hideNotice, noticeNamed, showNotice } from "./notice.js";
import { allSaved } from "./saves.js";
import { takeOver } from "./session.js";
import { isPlaying } from "./tab.js";
import { holdUpdates } from "./updates.js";

/** The playing tab holds this while it has unsaved changes. */
const LOCK = "spades-unsaved";
/** How long another tab may take to send its export. A phone may have put it to sleep. */
const PATIENCE_MS = 5000;

const tabs = new BroadcastChannel(LOCK);
/** @type {(() => void) | null} set while the warning stands */
let releaseLock = null;
/** The timer of a request for the playing tab's export, while one is awaited. */
let awaitedExport = 0;

/** Warns when storage begins to refuse changes, and takes the warning back once it has them all. */
export function reportSaving() {
  if (allSaved()) endWarning();
  else if (!releaseLock) {
    const released = new Promise((resolve) => {
      releaseLock = () => resolve(undefined);
    });
    navigator.locks?.request(LOCK, () => released).catch(() => {});
    addEventListener("beforeunload", askBeforeLeaving);
    remindIfUnsaved();
  }
}

/** For home, where a player may well leave. */
export function remindIfUnsaved() {
  if (!releaseLock || noticeNamed("unsaved")) return;
  showNotice("unsaved", { text: UNSAVED.here, button: exportButton(exportProgress), ondismiss() {} });
}

/** Takes the table from the tab that has it, unless that would lose its progress. */
export async function playHere() {
  const locks = await navigator.locks?.query().catch(() => null);
  if (locks?.held?.some(({ name }) => name === LOCK)) refuseTable(UNSAVED.elsewhere);
  else takeOver();
}

/**
 * A tab of an older release, or in a browser without locks, takes the table without asking.
 * @param {Promise<Export> | null} unsaved the export of what this tab could not save, if anything
 */
export async function onTableLost(unsaved) {
  endWarning();
  hideNotice("refusal");
  if (!unsaved) return;
  const ondismiss = holdUpdates();
  const file = await unsaved;
  showNotice("stranded", { text: UNSAVED.stranded, button: exportButton(() => download(file)), ondismiss });
}

function endWarning() {
  releaseLock?.();
  releaseLock = null;
  removeEventListener("beforeunload", askBeforeLeaving);
  hideNotice("unsaved");
}

/** @param {Event} event */
function askBeforeLeaving(event) {
  event.preventDefault();
}

/** @param {() => unknown} onclick */
function exportButton(onclick) {
  return { label: EXPORT, action: "export-now", onclick };
}

/** @param {string} text */
function refuseTable(text) {
  showNotice("refusal", { text, button: exportButton(requestExport) }, byId("elsewhere"));
  noticeNamed("refusal")?.setAttribute("role", "alert");
}

function requestExport() {
  clearTimeout(awaitedExport);
  awaitedExport = setTimeout(() => refuseTable(UNSAVED.noAnswer), PATIENCE_MS);
  tabs.postMessage({ wantsExport: true });
}

tabs.onmessage = async ({ data }) => {
  if (data.file && awaitedExport) {
    clearTimeout(awaitedExport);
    awaitedExport = 0;
    download(data.file);
  } else if (data.wantsExport && (await isPlaying())) {
    tabs.postMessage({ file: (await ask({ do: "export" })).answer });
  }
};
