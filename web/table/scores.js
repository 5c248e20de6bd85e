// The two score chips, and the facts of the hand beside them.
/** @import { TableView } from "../types.js" */
import { suitSign } from "../lib/art.js";
import { fill, h, set } from "../lib/dom.js";
import { count, figure, TEAM_NAMES } from "../lib/words.js";
import { openScoreSheet } from "../screens/scoresheet.js";

export const chips = TEAM_NAMES.map((_, team) =>
  h(`button.chip.chip-${team}`, { "data-team": team, title: "Score sheet", onclick: openScoreSheet }),
);

const [spades, total] = [h("span"), h("span")];
export const factsElement = h("p.facts", {}, h("span", {}, suitSign("S"), " ", spades), total);

let drawn = "";

/** @param {TableView} table */
export function drawScores({ teams, bagLimit, totalBid, spadesBroken }) {
  set(factsElement, { hidden: totalBid === null, "data-broken": spadesBroken });
  fill(spades, spadesBroken ? "broken" : "unbroken");
  fill(total, `${totalBid} of 13 bid`);
  if (drawn === JSON.stringify([teams, bagLimit])) return;
  drawn = JSON.stringify([teams, bagLimit]);
  for (const [team, { score, bags, newBags, status, warning }] of teams.entries()) {
    const meter = Array.from({ length: bagLimit ?? 0 }, (_, index) =>
      h(index < bags + newBags ? "i.full" : "i"),
    );
    fill(
      set(chips[team], { "data-score": score, "data-bags": bags }),
      h(`span.who.team-${team}`, {}, TEAM_NAMES[team]),
      h("b.score", {}, figure(score)),
      h("span.need", {}, status),
      bagLimit !== null && h("span.bags", {}, count(bags + newBags, "bag")),
      h(`span.meter.team-${team}`, {}, meter),
      warning && h("span.warning", {}, warning),
    );
  }
}
