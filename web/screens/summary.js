// A finished hand as a sum, and the end of a match.
/** @import { GameView, SeatView, Summary } from "../types.js" */
import { portrait } from "../lib/art.js";
import { fill, focus, h } from "../lib/dom.js";
import { run } from "../lib/link.js";
import { announce } from "../lib/messages.js";
import { countTo } from "../lib/motion.js";
import { shareButton, siteAddress } from "../lib/share.js";
import { guardTaps } from "../lib/taps.js";
import { bidName, figure, SEAT_NAMES, signed, TEAM_NAMES } from "../lib/words.js";
import { celebrate } from "./confetti.js";
import { workOutPar } from "./par.js";
import { openReview } from "./review.js";

const PAR_DELAY = 700;
/** A summary often arrives in a slow run of taps that were skipping pauses. */
const GRACE = 800;

export const summaryElement = h("div.summary", { hidden: true });

export function hideSummary() {
  fill(summaryElement).hidden = true;
}

/**
 * @param {GameView} game
 * @param {Summary} summary
 * @param {Element} home the table's button
 */
export function showSummary({ table }, summary, home) {
  const { headline, note, after, share } = summary;
  const parLine = h("p.par", {}, summary.par);
  const next = h("button.button.primary", { "data-action": "next", onclick: leave }, summary.next);
  fill(
    summaryElement,
    h(
      "div.verdict",
      {},
      h("p.eyebrow", {}, table.caption),
      h("h2", {}, headline),
      note && h("p.note", {}, note),
    ),
    h(
      "div.sum",
      { tabindex: 0, role: "group", "aria-label": "This hand’s score" },
      sum(summary, table.seats),
    ),
    h(
      "div.onward",
      {},
      parLine,
      h(
        "div.buttons",
        {},
        h(
          "button.button",
          { "data-action": "review", onclick: () => openReview({}, [home, next]) },
          "Review",
        ),
        share && shareButton("Share", () => ({ text: `${share}\n${siteAddress()}` })),
        next,
      ),
    ),
  ).hidden = false;
  announce(`${headline}. ${note ?? ""} Us ${after[0]}, them ${after[1]}.`);
  guardTaps(summaryElement, GRACE);
  focus(next);
  if (!summary.par) {
    // Not for someone who is already on the way to the next hand.
    setTimeout(
      () => parLine.isConnected && workOutPar({}, parLine, ({ line }) => fill(parLine, line)),
      PAR_DELAY,
    );
  }
  if (summary.cheer) celebrate(summaryElement, summary.cheer);
}

function leave() {
  if (document.body.dataset.phase !== "waiting") run({ do: "next" });
}

/**
 * @param {Summary} summary
 * @param {SeatView[]} seats
 */
function sum({ rows, points, before, after, goal }, seats) {
  const terms = rows.map(({ label, cells }) =>
    row("tr", [label], cells, (cell) =>
      cell ? [h("b", {}, signed(cell.points)), h("small", {}, cell.note)] : [],
    ),
  );
  /** @param {number} team */
  const total = (team) => {
    const number = h(`b.team-${team}`);
    countTo(before[team], after[team], (value) => fill(number, figure(value)));
    return [number];
  };
  return h(
    "table.figures",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        [0, 1].map((team) => pair(team, seats)),
      ),
    ),
    h(
      "tbody",
      {},
      terms,
      row("tr.subtotal", ["This hand"], points, (each) => [h("b", {}, signed(each))]),
      row("tr.before", ["Before"], before, (each) => [figure(each)]),
      row("tr.total", ["Score", h("small", {}, goal)], [0, 1], total),
    ),
  );
}

/**
 * @template T
 * @param {string} spec
 * @param {(Node | string)[]} label
 * @param {T[]} teams
 * @param {(value: T) => (Node | string)[]} cell
 */
function row(spec, label, teams, cell) {
  return h(
    spec,
    {},
    h("th", { scope: "row" }, label),
    teams.map((value) => h("td", {}, cell(value))),
  );
}

/**
 * @param {number} team
 * @param {SeatView[]} seats
 */
function pair(team, seats) {
  const partners = [team, team + 2].map((seat) => {
    const [tricks, bid] = [seats[seat].tricks, bidName(seats[seat].bid ?? 0)];
    const label = `${SEAT_NAMES[seat]} bid ${bid} and took ${tricks}`;
    return h("span.partner", { role: "img", "aria-label": label }, portrait(seat), `${tricks} / ${bid}`);
  });
  return h(
    "th",
    { scope: "col" },
    h(`span.team-${team}`, {}, TEAM_NAMES[team]),
    h("span.pair", {}, partners),
  );
}
