// The help sheet: help.html, fitted to the rules and tactics in force.
/** @import { RulesView } from "../types.js" */
import { fill, h } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { openSheet } from "../lib/sheet.js";
import { signed } from "../lib/words.js";

/** @param {RulesView} rules */
export async function openHelp(rules) {
  const response = await fetch("screens/help.html").catch(() => null);
  if (!response?.ok) return notify("Help could not be loaded. Check the connection and try again.");
  const page = new DOMParser().parseFromString(await response.text(), "text/html").body;
  const { facts } = rules;
  for (const passage of page.querySelectorAll("[data-if]")) {
    const [fact, values] = String(passage.getAttribute("data-if")).split("=");
    if (!values.split("|").includes(facts[fact])) passage.remove();
  }
  for (const blank of page.querySelectorAll("[data-fact]")) {
    fill(blank, facts[String(blank.getAttribute("data-fact"))]);
  }
  const examples = rules.examples.map(({ case: name, bids, tricks, points }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      [bids, tricks, signed(points)].map((cell) => h("td", {}, cell)),
    ),
  );
  page.querySelector("[data-examples]")?.append(...examples);
  openSheet("Help", "help", [...page.children]);
}
