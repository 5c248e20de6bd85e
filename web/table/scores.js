// The two score chips, and the facts of the hand beside them.
/** @import { TableView } from "../types.js" */
import { suitSign } from "../lib/art.js";
import { fill, h, set, write } from "../lib/dom.js";
import { count, figure, TEAM_NAMES } from "../lib/words.js";
import { openScoreSheet } from "../screens/scoresheet.js";

const teamChips = TEAM_NAMES.map((name, team) => {
  const parts = {
    score: h("b.score"),
    need: h("span.need"),
    bags: h("span.bags"),
    meter: h(`span.meter.team-${team}`),
    warning: h("span.warning"),
  };
  const element = h(
    `button.chip.chip-${team}`,
    { "data-team": team, title: "Score sheet", onclick: openScoreSheet },
    h(`span.who.team-${team}`, {}, name),
    Object.values(parts),
  );
  return { element, ...parts };
});

export const chips = teamChips.map(({ element }) => element);

const [spades, total] = [h("span"), h("span")];
export const factsElement = h("p.facts", {}, h("span", {}, suitSign("S"), " ", spades), total);

/** @param {TableView} table */
export function drawScores({ teams, bagLimit, totalBid, spadesBroken }) {
  set(factsElement, { hidden: totalBid === null, "data-broken": spadesBroken });
  write(spades, spadesBroken ? "broken" : "unbroken");
  write(total, `${totalBid} of 13 bid`);
  for (const [team, { score, bags, newBags, status, warning }] of teams.entries()) {
    const chip = teamChips[team];
    set(chip.element, { "data-score": score, "data-bags": bags });
    write(chip.score, figure(score));
    write(chip.need, status);
    write(chip.bags, bagLimit === null ? "" : count(bags + newBags, "bag"));
    write(set(chip.warning, { hidden: !warning }), warning ?? "");
    drawMeter(chip.meter, bags + newBags, bagLimit ?? 0);
  }
}

/**
 * @param {Element} meter
 * @param {number} bags
 * @param {number} limit
 */
function drawMeter(meter, bags, limit) {
  if (meter.childElementCount !== limit)
    fill(
      meter,
      Array.from({ length: limit }, () => h("i")),
    );
  for (const [index, notch] of [...meter.children].entries()) notch.classList.toggle("full", index < bags);
}
