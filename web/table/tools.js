// The player's prompt and the tools beside it.
/** @import { GameView, TableView, TrickView } from "../types.js" */
import { icon } from "../lib/art.js";
import { fill, h, set } from "../lib/dom.js";
import { openLastTrick } from "../screens/lasttrick.js";

/** @type {TrickView | null} */
let lastTrick = null;

/**
 * A tool stays focusable while it can't be used, so that focus is never dropped.
 * @param {string} action
 * @param {string} picture
 * @param {string} label
 * @param {() => void} use
 */
function tool(action, picture, label, use) {
  const onclick = () => button.getAttribute("aria-disabled") !== "true" && use();
  const button = h("button.tool", { "data-action": action, onclick }, icon(picture), label);
  return button;
}

const last = tool("last", "cards", "Last", () => lastTrick && openLastTrick(lastTrick));

export const promptElement = h("p.prompt");
export const toolsElement = h("div.tools", {}, last);

/**
 * @param {TableView} table
 * @param {GameView | null} game null while the others move
 */
export function drawTools(table, game) {
  lastTrick = table.lastTrick;
  fill(promptElement, game?.turn?.prompt);
  set(last, { hidden: table.bidding, "aria-disabled": String(!lastTrick) });
}
