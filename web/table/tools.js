// The player's prompt and the tools beside it.
/** @import { GameView, TableView, TrickView } from "../types.js" */
import { icon } from "../lib/art.js";
import { h, set, write } from "../lib/dom.js";
import { run } from "../lib/link.js";
import { openLastTrick } from "../screens/lasttrick.js";
import { showHint } from "./hint.js";
import { myTurn } from "./press.js";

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
const undo = tool("undo", "undo", "Undo", () => myTurn() && run({ do: "undo" }));
const hint = tool("hint", "hint", "Hint", () => myTurn() && showHint());

export const promptElement = h("p.prompt");
export const toolsElement = h("div.tools", {}, last, undo, hint);
export const finishButton = h(
  "button.button.finish",
  { "data-action": "finish", hidden: true, onclick: () => myTurn() && run({ do: "finish" }) },
  icon("finish"),
  "Finish the hand",
);

/**
 * @param {TableView} table
 * @param {GameView | null} game null while the others move
 */
export function drawTools(table, game) {
  lastTrick = table.lastTrick;
  write(promptElement, game?.turn?.prompt ?? "");
  set(last, { hidden: table.bidding, "aria-disabled": String(!lastTrick) });
  set(undo, { hidden: table.bidding || !table.helps, "aria-disabled": String(!game?.may.undo) });
  set(hint, { hidden: !table.helps, "aria-disabled": String(!game?.turn) });
  finishButton.hidden = !game?.may.finish;
}
