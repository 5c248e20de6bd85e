// The help sheet: help.html, fitted to the rules and tactics in force.
/** @import { RulesView } from "../types.js" */
import { reword } from "../lib/books.js";
import { fill, h } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { openSheet } from "../lib/sheet.js";
import { signed } from "../lib/words.js";
import { GLOSSARY } from "../words/glossary.js";
import { HELP } from "../words/sheets.js";

/** @param {RulesView} rules */
export async function openHelp(rules) {
  const response = await fetch("screens/help.html").catch(() => null);
  if (!response?.ok) return notify(HELP.notLoaded);
  openSheet(HELP.title, "help", [...fitted(await response.text(), rules).children]);
}

/**
 * @param {string} html
 * @param {RulesView} rules
 */
export function fitted(html, { facts, examples }) {
  const page = new DOMParser().parseFromString(html, "text/html").body;
  const terms = GLOSSARY.map(({ name, meaning, when }) =>
    h("div", { "data-if": when }, h("dt", {}, h("dfn", {}, name)), h("dd", {}, meaning)),
  );
  page.querySelector("[data-glossary]")?.append(...terms);
  for (const passage of page.querySelectorAll("[data-if]")) {
    const conditions = String(passage.getAttribute("data-if")).split(" ");
    if (!conditions.every((condition) => holds(condition, facts))) passage.remove();
  }
  for (const blank of page.querySelectorAll("[data-fact]")) {
    fill(blank, facts[String(blank.getAttribute("data-fact"))]);
  }
  const rows = examples.map(({ case: name, bids, tricks, points }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      [bids, tricks, signed(points)].map((cell) => h("td", {}, cell)),
    ),
  );
  page.querySelector("[data-examples]")?.append(...rows);
  reword(page);
  return page;
}

/**
 * @param {string} condition as in "a=x|y" or "a!=x|y"
 * @param {RulesView["facts"]} facts
 */
function holds(condition, facts) {
  const [fact, values] = condition.split(/!?=/);
  return values.split("|").includes(facts[fact]) !== condition.includes("!=");
}
