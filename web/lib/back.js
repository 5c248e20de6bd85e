// The browser's Back, which is also Android's back gesture: it closes a sheet, then goes home, then leaves.
// Each sheet, and the table, has an entry in the history. One that is closed in another way leaves its entry
// for the next to use, since a page that goes back by itself would race with the player's own navigation.

/** @type {{depth: number, leaveTable: (() => void) | null}} `depth` counts our entries behind this one */
const trail = { depth: history.state?.depth ?? 0, leaveTable: null };

const openSheets = () => [...document.querySelectorAll("dialog")].filter((sheet) => sheet.open);

/** For when a sheet has opened. */
export function extendHistory() {
  const layers = openSheets().length + Number(!!trail.leaveTable);
  while (trail.depth < layers) history.pushState({ depth: ++trail.depth }, "");
}

/** @param {(() => void) | null} leaveTable what Back does under the last sheet; null at home */
export function onBack(leaveTable) {
  trail.leaveTable = leaveTable;
  extendHistory();
}

/** Takes the fragment out of the address. */
export function dropFragment() {
  history.replaceState({ depth: trail.depth }, "", location.pathname + location.search);
}

history.replaceState({ depth: trail.depth }, "");

addEventListener("popstate", ({ state }) => {
  const from = trail.depth;
  // An entry with no state is new: a link was opened in this tab.
  trail.depth = state?.depth ?? from + 1;
  if (!state) history.replaceState({ depth: trail.depth }, "");
  if (trail.depth >= from) return;
  const sheet = openSheets().at(-1);
  if (sheet) sheet.close();
  else if (trail.leaveTable) trail.leaveTable();
  else history.back();
});
