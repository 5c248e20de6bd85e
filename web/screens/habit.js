// One kind of mistake: the player's own examples, and then puzzles to practise on.
import { ask, run } from "../lib/commands.js";
import { h } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { closeSheets, openSheet } from "../lib/sheet.js";
import { sentence } from "../lib/words.js";
import { HABIT } from "../words/stats.js";
import { decisionElement, styled } from "./decision.js";
import { openReview } from "./review.js";

/** @param {string} kind */
export async function openHabit(kind) {
  const [{ answer, error }] = await Promise.all([ask({ do: "habit", kind }), styled]);
  if (!answer) return notify(sentence(error ?? ""));
  const { title, examples, practice } = answer;
  const items = examples.map(({ match, move }) =>
    decisionElement(move, { match }, () => openReview({ match, hand: move.hand }, { step: move.step })),
  );
  const onclick = () => {
    closeSheets();
    run(practice.command);
  };
  openSheet(
    title,
    "habit",
    h("h3", {}, HABIT.examples),
    items.length ? h("ol.decisions", {}, items) : h("p.empty", {}, HABIT.none),
    h("div.buttons", {}, h("button.button.primary", { "data-action": "puzzles", onclick }, practice.label)),
  );
}
