// The browser's Back, which is also Android's back gesture: it closes a sheet, then goes home, then leaves.
// Each sheet, and the table, has an entry in the history. One that is closed in another way leaves its entry
// for the next to use, since a page that goes back by itself would race with the player's own navigation.
import { address } from "./address.js";

const trail = {
  /** How many of our entries lie behind this one. */
  depth: history.state?.depth ?? 0,
  /** Going back does not change the address. */
  address: location.href,
  /** @type {(() => void) | null} */
  leaveTable: null,
};

const openSheets = () => [...document.querySelectorAll("dialog")].filter((sheet) => sheet.open);

/** @param {"pushState" | "replaceState"} how */
function record(how = "replaceState") {
  history[how]({ depth: trail.depth }, "", trail.address);
}

/** For when a sheet has opened. */
export function extendHistory() {
  const layers = openSheets().length + Number(!!trail.leaveTable);
  while (trail.depth < layers) {
    trail.depth++;
    record("pushState");
  }
}

/** @param {(() => void) | null} leaveTable what Back does under the last sheet; null at home */
export function onBack(leaveTable) {
  trail.leaveTable = leaveTable;
  extendHistory();
}

/** Takes the link out of the address. */
export function dropFragment() {
  trail.address = location.pathname + location.search;
  record();
}

/** Takes `game` out of the address, so that a reload returns to the table and not to that ladder. */
export function spendGame() {
  const url = new URL(trail.address, location.href);
  address.game = null;
  if (!url.searchParams.has("game")) return;
  url.searchParams.delete("game");
  trail.address = url.href;
  record();
}

record();

addEventListener("popstate", ({ state }) => {
  const from = trail.depth;
  // An entry with no state is new: a link was opened in this tab.
  Object.assign(trail, state ? { depth: state.depth } : { depth: from + 1, address: location.href });
  record();
  if (!state) dispatchEvent(new Event("linkopened"));
  if (trail.depth >= from) return;
  const sheet = openSheets().at(-1);
  if (sheet) sheet.close();
  else if (trail.leaveTable) trail.leaveTable();
  else history.back();
});
