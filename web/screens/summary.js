// A finished hand as a sum, and the end of a match.
/** @import { SittingView, Summary, SumSide } from "../types.js" */
import { portrait } from "../lib/art.js";
import { run } from "../lib/commands.js";
import { fill, focus, h, set } from "../lib/dom.js";
import { settingSwitch } from "../lib/form.js";
import { announce } from "../lib/messages.js";
import { countTo, layOutNow } from "../lib/motion.js";
import { shareButton, siteAddress } from "../lib/share.js";
import { whenLoaded } from "../lib/sheet.js";
import { guardTaps } from "../lib/taps.js";
import { figure, signed } from "../lib/words.js";
import { sleep } from "../platform/sleep.js";
import { SUMMARY } from "../words/summary.js";
import { celebrate } from "./confetti.js";
import { workOutPar } from "./par.js";

/** In milliseconds. The last card has landed by then. */
const LAY_OUT_AFTER = 450;
const BETWEEN_PARTS = 20;
const PAR_DELAY = 700;
/** A summary often arrives in a slow run of taps that were skipping pauses. */
const GRACE = 800;

export const summaryElement = h("div.summary", { hidden: true });

/** @type {{timer: number, show: ((home: Element) => void) | null}} the summary that is on its way */
const coming = { timer: 0, show: null };

/** @param {SittingView} [sitting] whose summary, if it has one, is laid out unseen while the last trick is played */
export function hideSummary(sitting) {
  clearTimeout(coming.timer);
  coming.show = null;
  fill(summaryElement).hidden = true;
  const summary = sitting?.summary;
  if (!summary) return;
  coming.timer = setTimeout(() => {
    coming.show = layOut(sitting, summary);
    unfold([...summaryElement.children]);
  }, LAY_OUT_AFTER);
}

/**
 * A part in each task, since the whole takes a slow phone too long.
 * @param {Element[]} parts
 */
async function unfold(parts) {
  for (const part of parts) set(part, { hidden: true });
  for (const part of parts) {
    await sleep(BETWEEN_PARTS);
    set(part, { hidden: false });
    layOutNow();
  }
}

/**
 * @param {SittingView} sitting
 * @param {Summary} summary
 * @param {Element} home the table's button
 */
export function showSummary(sitting, summary, home) {
  clearTimeout(coming.timer);
  (coming.show ?? layOut(sitting, summary))(home);
  coming.show = null;
}

/**
 * @param {SittingView} sitting
 * @param {Summary} summary
 * @returns {(home: Element) => void} shows it
 */
function layOut({ table }, summary) {
  const { headline, note, sides, cheer } = summary;
  const parLine = h("p.par", {}, summary.par);
  const next = h("button.button.primary", { "data-action": "next", onclick: leave }, summary.next);
  const reviewNote = summary.toReview ?? (summary.leadsTo === "recap" && SUMMARY.covers.review);
  const review = h(
    "button.button",
    { "data-action": "review" },
    SUMMARY.review,
    reviewNote && h("small", {}, reviewNote),
  );
  const totals = sides.map(({ after }, side) => h(`b.team-${side}`, {}, figure(after)));
  fill(
    set(summaryElement, { hidden: false, "data-ahead": true, "data-sides": sides.length }),
    h(
      "div.verdict",
      {},
      h("p.eyebrow", {}, table.caption),
      h("h2", {}, headline),
      note && h("p.note", {}, note),
    ),
    h("div.sum", {}, terms(summary), score(summary, totals)),
    h(
      "div.onward",
      {},
      offerOf(summary) ?? parLine,
      h("div.buttons", {}, review, thirdButton(summary), next),
    ),
  );
  return (home) => {
    const onclick = () =>
      whenLoaded(import("./review.js"), (it) => it.openReview({}, { waysOn: [home, next] }));
    set(review, { onclick });
    for (const part of summaryElement.children) set(part, { hidden: false });
    guardTaps(set(summaryElement, { "data-ahead": false }), GRACE);
    for (const [side, { before, after }] of sides.entries()) {
      countTo(before, after, (value) => fill(totals[side], figure(value)));
    }
    announce(`${headline}. ${note ?? ""} ${sides.map(({ name, after }) => `${name} ${after}`).join(", ")}.`);
    focus(next);
    // Not for someone who is already on the way to the next hand.
    const findPar = () => parLine.isConnected && workOutPar({}, parLine, ({ line }) => fill(parLine, line));
    if (!summary.par) setTimeout(findPar, PAR_DELAY);
    if (cheer) celebrate(summaryElement, cheer);
  };
}

/** @param {Summary} summary */
function offerOf({ offersCarefulAce, skip }) {
  if (offersCarefulAce) return settingSwitch("carefulAce", SUMMARY.carefulAce);
  return skip && h("button.button", { "data-action": "skip", onclick: () => run(skip.command) }, skip.label);
}

function leave() {
  if (document.body.dataset.phase !== "waiting") run({ do: "next" });
}

/**
 * The smallest phone has room for only one beside Review and Next.
 * @param {Summary} summary
 */
function thirdButton({ share, leadsTo }) {
  if (share) return shareButton(SUMMARY.share, () => ({ text: `${share}\n${siteAddress()}` }));
  if (!leadsTo) return null;
  const onclick = {
    recap: () => whenLoaded(import("./recap.js"), (it) => it.openRecap({})),
    friend: () => whenLoaded(import("./review.js"), (it) => it.openReview({ shared: true })),
  }[leadsTo];
  const note = leadsTo === "recap" && h("small", {}, SUMMARY.covers.recap);
  return h("button.button", { "data-action": leadsTo, onclick }, SUMMARY[leadsTo], note);
}

/**
 * These may scroll on a small screen, and the score stays in sight below them.
 * @param {Summary} summary
 */
function terms({ rows, sides }) {
  const cells = rows.map(({ label, cells }) =>
    row(
      "tr",
      [label],
      cells.map((cell) => (cell ? [h("b", {}, signed(cell.points)), h("small", {}, cell.note)] : [])),
    ),
  );
  const subtotal = row(
    "tr.subtotal",
    [SUMMARY.thisHand],
    sides.map(({ points }) => [h("b", {}, signed(points))]),
  );
  const showsBids = sides.some(({ seats }) => seats.some(({ tally }) => tally.includes("/")));
  // A screen reader is told each tally in full.
  const key = h("small", { "aria-hidden": "true" }, SUMMARY.tallies[showsBids ? "overBid" : "alone"]);
  const head = h("thead", {}, h("tr", {}, h("td", {}, key), sides.map(sideHead)));
  return h(
    "div.terms",
    { tabindex: 0, role: "group", "aria-label": SUMMARY.sum },
    h("table.figures", {}, head, h("tbody", {}, cells, subtotal)),
  );
}

/**
 * @param {Summary} summary
 * @param {HTMLElement[]} totals
 */
function score({ sides, goal }, totals) {
  const cells = sides.map(({ name, before }, side) => [
    h("span.unseen", {}, name),
    totals[side],
    h("small", {}, SUMMARY.was(figure(before))),
  ]);
  return h(
    "table.figures",
    {},
    h("tbody", {}, row("tr.total", [SUMMARY.score, h("small", {}, goal)], cells)),
  );
}

/**
 * @param {string} spec
 * @param {(Node | string)[]} label
 * @param {(Node | string)[][]} cells
 */
function row(spec, label, cells) {
  return h(
    spec,
    {},
    h("th", { scope: "row" }, label),
    cells.map((cell) => h("td", {}, cell)),
  );
}

/**
 * @param {SumSide} side
 * @param {number} number
 */
function sideHead({ name, seats }, number) {
  const players = seats.map(({ seat, tally, spoken }) =>
    h("span.partner", { role: "img", "aria-label": spoken }, portrait(seat, number), tally),
  );
  return h("th", { scope: "col" }, h(`span.team-${number}`, {}, name), h("span.pair", {}, players));
}
