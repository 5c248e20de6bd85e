// The score sheet of the match.
/** @import { ScoreSheet } from "../types.js" */
import { h } from "../lib/dom.js";
import { ask } from "../lib/link.js";
import { openSheet } from "../lib/sheet.js";
import { bidName, count, figure, signed, TEAM_NAMES } from "../lib/words.js";

export async function openScoreSheet() {
  const { answer } = await ask({ do: "scores" });
  if (!answer) return;
  /** @type {ScoreSheet} */
  const { hands } = answer;
  const heads = TEAM_NAMES.map((name, team) => h(`th.team-${team}`, { scope: "col" }, name));
  const rows = hands.map((teams, index) =>
    h("tr", {}, h("th", { scope: "row" }, index + 1), teams.map(cell)),
  );
  const head = h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Hand"), heads));
  const sheet = h("table.figures", {}, head, h("tbody", {}, rows));
  openSheet("Score sheet", "scoresheet", hands.length ? sheet : h("p.empty", {}, "No hand is finished yet."));
}

/** @param {ScoreSheet["hands"][0][0]} line */
function cell({ bids, took, points, score, bags }) {
  return h(
    "td",
    {},
    h("span.change", {}, signed(points)),
    " ",
    h("b", {}, figure(score)),
    h("small", {}, `bid ${bids.map(bidName).join(" + ")}, took ${took}`),
    bags > 0 && h("small", {}, count(bags, "bag")),
  );
}
