// The score sheet of the match.
/** @import { ScoreLine, ScoreSheet } from "../types.js" */
import { h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { figure, signed } from "../lib/words.js";
import { SCORES } from "../words/sheets.js";
import { askAsShown } from "./moment.js";

export async function openScoreSheet() {
  const sheet = await askAsShown("scores");
  if (sheet) openSheet(SCORES.title, "scores", scoreSheet(sheet));
}

/** @param {ScoreSheet} sheet */
export function scoreSheet({ sides, hands, ending }) {
  if (!hands.length) return [h("p.empty", {}, SCORES.empty)];
  const heads = sides.map((name, side) => h(`th.team-${side}`, { scope: "col" }, name));
  const rows = hands.map(({ number, lines }) =>
    h("tr", {}, h("th", { scope: "row" }, number), lines.map(cell)),
  );
  const head = h("thead", {}, h("tr", {}, h("th", { scope: "col" }, SCORES.hand), heads));
  return [
    h("table.figures.scoresheet", { "data-sides": sides.length }, head, h("tbody", {}, rows)),
    ending && h("p.ending", {}, ending),
  ];
}

/** @param {ScoreLine} line */
function cell({ points, score, notes }) {
  return h(
    "td",
    {},
    h("span.change", {}, signed(points)),
    " ",
    h("b", {}, figure(score)),
    notes.map((note) => h("small", {}, note)),
  );
}
