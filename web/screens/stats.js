// The statistics sheet.
/** @import { StatsView } from "../types.js" */
import { lineChart } from "../lib/chart.js";
import { fill, h } from "../lib/dom.js";
import { ask } from "../lib/link.js";
import { openSheet } from "../lib/sheet.js";

export async function openStats() {
  // Opened at once, because Python may still be loading.
  const page = h("div.stats-page", {}, h("p.empty", {}, "Counting…"));
  openSheet("Statistics", "stats", page);
  /** @type {StatsView} */
  const { hands, block, rates, matches, mistakes } = (await ask({ do: "stats" })).answer;
  if (!hands && !matches.length)
    return fill(page, h("p.empty", {}, "Play a hand, and your record starts here."));
  const trending = rates.some(({ trend }) => trend.length > 1);
  fill(
    page,
    h("div.rates", {}, rates.map(rate)),
    h(
      "small",
      {},
      trending ? `Each point on a line is ${block} hands.` : `Trends appear after ${block} hands.`,
    ),
    figures(["Matches", "Played", "Won"], matches),
    figures(["Costliest mistakes", "Times", "Points"], mistakes),
  );
}

/** @param {StatsView["rates"][0]} rate */
function rate({ label, figure, note, trend }) {
  const chart = trend.length > 1 && lineChart("The trend", [{ name: label, values: trend }]);
  return h("div.rate", {}, h("span", {}, label), h("b", {}, figure), h("small", {}, note), chart);
}

/**
 * @param {string[]} heads
 * @param {[string, number, number][]} lines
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
