// The statistics sheet.
/** @import { Child } from "../lib/dom.js" */
/** @import { Deals, Habit, StatsView } from "../types.js" */
import { icon } from "../lib/art.js";
import { lineChart } from "../lib/chart.js";
import { ask } from "../lib/commands.js";
import { fill, h, write } from "../lib/dom.js";
import { openSheet, whenLoaded } from "../lib/sheet.js";
import { STATS } from "../words/stats.js";
import { commonHandsQuestion } from "./commonhands.js";

export async function openStats() {
  // Opened at once, because Python may still be loading.
  const page = h("div.stats-page", {}, h("p.empty", {}, STATS.waiting));
  openSheet(STATS.title, "stats", page);
  await draw(page);
  if (await catchUpOnPar(page)) draw(page);
}

/**
 * A hand whose summary was left before its par was ready gets it now.
 * @param {Element} page
 * @returns {Promise<boolean>} whether there was any such hand
 */
async function catchUpOnPar(page) {
  const note = h("small", { role: "status" });
  for (let worked = false; page.isConnected; worked = true) {
    const { answer, store } = await ask({ do: "par-backlog" });
    if (!answer?.hands) return worked || Object.keys(store).length > 0;
    if (!note.isConnected) page.querySelector(".rates")?.after(note);
    write(note, STATS.awaitingPar(answer.hands));
  }
  return false;
}

/**
 * @param {HTMLElement} page
 * @param {Record<string, number>} [shared] the answer to one of its questions
 */
async function draw(page, shared) {
  const { answer } = await ask({ do: "stats", shared });
  if (!answer) return;
  const { hands, block, rating, habit, rates, matches, mistakes, past, deals, questions } = answer;
  if (!hands && !matches.length) return fill(page, h("p.empty", {}, STATS.empty));
  const trending = rates.some(({ trend }) => trend.length > 1);
  fill(
    page,
    questions.flatMap((question) => commonHandsQuestion(question, (said) => draw(page, said))),
    rating && rate(rating),
    habit && h("div.rows", {}, habitButton(mistakes[0].kind, habit)),
    h("div.rates", {}, rates.map(rate)),
    h("small", {}, trending ? STATS.eachPoint(block) : STATS.noTrends(block)),
    past.length > 0 && [h("h3", {}, STATS.past), h("div.rows", {}, past.map(pastMatch))],
    figures(STATS.matches, matches),
    mistakes.length > 0 && [h("h3", {}, STATS.mistakes), h("div.rows", {}, mistakes.map(mistake))],
    deals && dealt(deals),
  );
}

/**
 * @param {string} kind
 * @param {...Child} label
 */
function habitButton(kind, ...label) {
  const onclick = () => whenLoaded(import("./habit.js"), (it) => it.openHabit(kind));
  return h("button", { "data-habit": kind, onclick }, h("span", {}, ...label), icon("forward"));
}

/** @param {Habit} habit */
function mistake({ kind, label, times, cost }) {
  return habitButton(kind, label, h("small", {}, STATS.mistakeNote(times, cost)));
}

/** @param {Deals} deals */
function dealt({ rows, note }) {
  /** @type {[string, ...Child[]][]} */
  const lines = rows.map(({ label, ours, theirs, even, usual }) => [
    label,
    ours,
    theirs,
    h("span", {}, even, h("small", {}, usual)),
  ]);
  return [h("h3", {}, STATS.fair), figures(STATS.deals, lines), h("small", {}, note)];
}

/** @param {StatsView["past"][0]} match */
function pastMatch({ id, title, note }) {
  const onclick = () => whenLoaded(import("./recap.js"), (it) => it.openRecap({ match: id }));
  return h(
    "button",
    { "data-action": "recap", onclick },
    h("span", {}, title, h("small", {}, note)),
    icon("forward"),
  );
}

/** @param {StatsView["rates"][0]} rate */
function rate({ label, figure, note, trend, trendLabels }) {
  const series = [{ name: label, values: trend, labels: trendLabels }];
  const chart = trend.length > 1 && lineChart(STATS.trend, series, STATS.trendEnds);
  return h("div.rate", {}, h("span", {}, label), h("b", {}, figure), h("small", {}, note), chart);
}

/**
 * @param {string[]} heads
 * @param {[string, ...Child[]][]} lines
 */
function figures(heads, lines) {
  const head = h(
    "tr",
    {},
    heads.map((text) => h("th", { scope: "col" }, text)),
  );
  const rows = lines.map(([name, ...numbers]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      numbers.map((number) => h("td", {}, number)),
    ),
  );
  return lines.length > 0 && h("table.figures", {}, h("thead", {}, head), h("tbody", {}, rows));
}
