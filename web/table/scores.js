// A score chip for each side, and the facts of the hand.
/** @import { TableView } from "../types.js" */
import { suitSign } from "../lib/art.js";
import { fill, h, set, vars, write } from "../lib/dom.js";
import { figure, SEAT_NAMES } from "../lib/words.js";
import { openScoreSheet } from "../screens/scoresheet.js";
import { TABLE } from "../words/table.js";

export const chipsElement = h("div.chips");

/** @type {ReturnType<typeof chip>[]} */
const chips = [];

/**
 * @param {number} side
 * @param {boolean} narrow leaves what the side needs, and its count of bags, to a screen reader
 */
function chip(side, narrow) {
  const detail = narrow ? "span.unseen" : "span";
  const parts = {
    who: h(`span.who.team-${side}`, { translate: "no" }),
    score: h("b.score"),
    need: h(`${detail}.need`),
    bags: h(`${detail}.bags`),
    meter: h(`span.meter.team-${side}`),
    warning: h("span.warning"),
  };
  const attributes = { "data-team": side, title: TABLE.scoreSheet, onclick: () => openScoreSheet() };
  return { element: h("button.chip", attributes, Object.values(parts)), ...parts };
}

const [broken, ...lines] = [h("span"), h("span"), h("span")];
const spades = h("span", {}, suitSign("S"), " ", broken);
export const factsElement = h("p.facts", {}, spades, lines);

/** @param {TableView} table */
export function drawScores({ teams, bagLimit, facts, spadesBroken }) {
  set(spades, { hidden: spadesBroken === null, "data-broken": spadesBroken });
  write(broken, spadesBroken ? TABLE.broken : TABLE.unbroken);
  for (const [index, line] of lines.entries())
    write(set(line, { hidden: !facts[index] }), facts[index] ?? "");
  if (chips.length !== teams.length) {
    chips.splice(0, chips.length, ...teams.map((_, side) => chip(side, teams.length > 2)));
    fill(
      set(chipsElement, { "data-sides": teams.length }),
      chips.map(({ element }) => element),
    );
  }
  for (const [side, { name, score, bags, newBags, status, warning }] of teams.entries()) {
    const parts = chips[side];
    set(parts.element, { "data-score": score, "data-bags": bags });
    write(parts.who, teams.length > 2 ? SEAT_NAMES[side] : name);
    write(parts.score, figure(score));
    write(parts.need, status);
    write(parts.bags, bagLimit === null ? "" : TABLE.bags(bags + newBags));
    write(set(parts.warning, { hidden: !warning }), warning ?? "");
    set(parts.meter, { hidden: !!warning || bagLimit === null });
    vars(parts.meter, { full: bags + newBags, notches: bagLimit ?? 1 });
  }
}
