// The help sheet: help.html, fitted to the rules and tactics in force.
/** @import { RulesView } from "../types.js" */
import { reword } from "../lib/books.js";
import { h } from "../lib/dom.js";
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
export function fitted(html, { facts, sentences, examples }) {
  const page = new DOMParser().parseFromString(html, "text/html").body;
  const terms = GLOSSARY.map(({ name, meaning, when }) =>
    h("div", { "data-if": when }, h("dt", {}, h("dfn", {}, name)), h("dd", {}, meaning)),
  );
  page.querySelector("[data-glossary]")?.append(...terms);
  for (const passage of page.querySelectorAll("[data-if]")) {
    const conditions = String(passage.getAttribute("data-if")).split(" ");
    if (!conditions.every((condition) => holds(condition, facts))) passage.remove();
  }
  placeSentences(page, sentences);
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
 * A rule that help.html gives no place to is said with the other house rules.
 * @param {HTMLElement} page
 * @param {RulesView["sentences"]} sentences
 */
function placeSentences(page, sentences) {
  const unsaid = new Map(Object.entries(sentences));
  for (const place of page.querySelectorAll("[data-rules]")) {
    const rules = String(place.getAttribute("data-rules")).split(" ");
    const said = rules.flatMap((rule) => unsaid.get(rule) ?? []);
    for (const rule of rules) unsaid.delete(rule);
    if (said.length) place.prepend(...defining(`${said.join(" ")} `, place.getAttribute("data-defines")));
    else place.remove();
  }
  const others = [...unsaid.values()].map((sentence) => h("li", {}, sentence));
  page.querySelector("[data-other-rules]")?.append(...others);
}

/**
 * @param {string} text
 * @param {string | null} term the word that it introduces
 */
function defining(text, term) {
  const start = term ? text.search(new RegExp(`\\b${term}\\b`)) : -1;
  if (!term || start < 0) return [text];
  return [text.slice(0, start), h("dfn", {}, term), text.slice(start + term.length)];
}

/**
 * @param {string} condition as in "a=x|y" or "a!=x|y"
 * @param {RulesView["facts"]} facts
 */
function holds(condition, facts) {
  const [fact, values] = condition.split(/!?=/);
  return values.split("|").includes(facts[fact]) !== condition.includes("!=");
}
