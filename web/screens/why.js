// Why?: the best few moves side by side, and for a bid the spread of tricks.
/** @import { WeighedMove, WhyView } from "../types.js" */
import { suitSign } from "../lib/art.js";
import { ask } from "../lib/commands.js";
import { h, vars } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { openSheet } from "../lib/sheet.js";
import { loadStyles } from "../lib/styles.js";
import { sentence } from "../lib/words.js";
import { WHY } from "../words/coach.js";

export const styled = loadStyles("coach");

/** For the hint on the table. */
export async function openWhy() {
  const [{ answer, error = "" }] = await Promise.all([ask({ do: "why" }), styled]);
  if (answer) openSheet(WHY.title, "peek.why-sheet", h("div.weighed", {}, whyElements(answer)));
  else notify(sentence(error));
}

/** @param {WhyView} why */
export function whyElements({ stakes, moves, spread }) {
  if (!moves.length && !spread) return [h("p", {}, WHY.nothing)];
  return [moves.length > 0 && whyTable(stakes, moves), spread && spreadChart(spread)];
}

/**
 * A move is a column, since a stake's name needs the width of a row.
 * @param {string[]} stakes
 * @param {WeighedMove[]} moves
 */
function whyTable(stakes, moves) {
  /** @type {(name: string, figure: (move: WeighedMove) => string | number) => HTMLElement} */
  const row = (name, figure) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      moves.map((move) => h("td", { "data-best": move.best }, figure(move))),
    );
  return h(
    "table.figures.why",
    { "aria-label": WHY.table },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, h("span.unseen", {}, WHY.move)), moves.map(head))),
    h(
      "tbody",
      {},
      stakes.map((stake, place) => row(stake, ({ figures }) => figures[place])),
      moves.some(({ best, cost }) => !best && cost !== null) &&
        row(WHY.cost, ({ cost }) => cost ?? WHY.unknown),
    ),
  );
}

/** @param {WeighedMove} weighed */
function head({ move, best, played }) {
  const name =
    typeof move === "string"
      ? h("b", {}, move)
      : h("b", { role: "img", "aria-label": move.name }, move.rank, move.sign && suitSign(move.sign));
  const note = (played && WHY.played) || (best && WHY.best);
  return h("th", { scope: "col", "data-best": best }, note && h("small", {}, note), name);
}

/** @param {number[]} spread in per cent, from no trick up */
export function spreadChart(spread) {
  const seen = [...spread.entries()].filter(([, chance]) => chance > 0);
  const bars = [...spread.entries()].slice(seen[0][0], seen[seen.length - 1][0] + 1);
  const columns = bars.map(([tricks, chance]) =>
    h(
      "span",
      {},
      h("small", {}, chance),
      vars(h("i"), { share: chance / Math.max(...spread) }),
      h("b", {}, tricks),
    ),
  );
  return h(
    "div.spread",
    { role: "img", "aria-label": WHY.spreadSpoken(bars) },
    h("small", {}, WHY.spread),
    h("div", {}, columns),
  );
}
