// The score sheet and the tracker, beside the table where there is room for them.
/** @import { TableView } from "../types.js" */
import { h } from "../lib/dom.js";

export const coachSlot = h("div.coach-slot");
export const asideElement = h("aside.aside", {}, coachSlot);

/** @type {{table: TableView | null}} what the player can see now, which Python may be well ahead of */
export const shown = { table: null };

/** @param {TableView} table */
export function showMoment(table) {
  shown.table = table;
}
