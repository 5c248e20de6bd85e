// The recap of a match: how the chance of winning moved, the decisions that moved it most, and where the margin came from.
/** @import { MarginTerm, RecapHand, ReviewedMove } from "../types.js" */
/** @import { Which } from "./review.js" */
import { icon } from "../lib/art.js";
import { ask } from "../lib/commands.js";
import { fill, h, svg, vars } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { openSheet } from "../lib/sheet.js";
import { sentence, signed } from "../lib/words.js";
import { RECAP } from "../words/review.js";
import { decisionElement, styled } from "./decision.js";
import { openReview } from "./review.js";

/** More labels than this would run together under the chart. */
const MOST_LABELS = 8;
/** The chart has a name that says it all, and Firefox would read out its labels as well. */
const UNREAD = { "aria-hidden": "true" };

/** @param {Which} which by default, the match on the table */
export async function openRecap(which) {
  const [{ answer: recap, error = "" }] = await Promise.all([ask({ do: "recap", ...which }), styled]);
  if (!recap) return notify(sentence(error));
  const turns = h("div", {}, h("p.empty", {}, RECAP.thinking));
  const margin = h("div");
  const sheet = openSheet(
    RECAP.title,
    "review.recap",
    h(
      "div.review-page",
      { "data-recap": true },
      h(
        "div.judgement",
        {},
        h("p.outcome", {}, h("small", {}, recap.title), h("b", {}, recap.outcome), " ", recap.cause),
        h("h3", {}, RECAP.chance),
        chanceChart(recap.chances),
        h("h3", {}, RECAP.turns),
        turns,
      ),
      h(
        "div.judgement",
        {},
        margin,
        h("h3", {}, RECAP.hands),
        h(
          "ol.recap-hands",
          {},
          recap.hands.map((each, hand) => handButton(each, hand, () => openReview({ ...which, hand }))),
        ),
      ),
    ),
  );
  // A hand at a time, so that a tap never waits behind the whole match.
  for (let hands = 1; hands <= recap.hands.length && sheet.open; hands++) {
    const { answer, error = "" } = await ask({ do: "recap", ...which, judged: hands });
    if (!answer) return fill(turns, h("p.problem", {}, sentence(error)));
    const { judged } = answer;
    if (!judged) continue;
    fill(turns, turningPoints(judged.turns, which));
    if (judged.margin.length) fill(margin, h("h3", {}, RECAP.margin), marginTable(judged.margin));
  }
}

/** @param {number[]} chances in percent, before the first hand and after each */
function chanceChart(chances) {
  const hands = chances.length - 1;
  const points = chances.map((chance, hand) => `${(100 * hand) / hands},${100 - chance}`).join(" ");
  const plot = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polygon", { points: `0,100 ${points} 100,100` }),
    svg("line", { x1: 0, x2: 100, y1: 50, y2: 50 }),
    svg("polyline", { points }),
  );
  const every = Math.ceil(hands / MOST_LABELS);
  const marks = chances.map((chance, hand) => [
    vars(h("i"), { x: hand / hands, y: chance / 100 }),
    hand > 0 && hand % every === 0 && vars(h("span.across", UNREAD, hand), { x: hand / hands }),
  ]);
  const scale = [0, 50, 100].map((chance) => vars(h("span.up", UNREAD, `${chance}%`), { y: chance / 100 }));
  return h("div.chances", { role: "img", "aria-label": RECAP.chanceSpoken(chances) }, plot, scale, ...marks);
}

/**
 * @param {ReviewedMove[]} turns
 * @param {Which} which
 */
function turningPoints(turns, which) {
  if (!turns.length) return h("p.clean", {}, icon("star"), RECAP.clean);
  const items = turns.map((turn) =>
    decisionElement(turn, which, () => openReview({ ...which, hand: turn.hand }, { step: turn.step })),
  );
  return h("ol.decisions", {}, items);
}

/** @param {MarginTerm[]} terms */
function marginTable(terms) {
  const rows = terms.map(({ label, note, points }) =>
    h("tr", {}, h("th", { scope: "row" }, label, h("small", {}, note)), h("td", {}, signed(points))),
  );
  return h("table.figures.margin", {}, h("tbody", {}, rows));
}

/**
 * @param {RecapHand} hand
 * @param {number} number
 * @param {() => void} onclick
 */
function handButton({ headline, score }, number, onclick) {
  const label = h("span", {}, headline, h("small", {}, `${RECAP.hand(number + 1)} · ${score}`));
  return h("li", {}, h("button.item", { "data-action": "hand", onclick }, label, icon("forward")));
}
