// One of the player's moves, as the coach saw it: a word of praise, or a fault whose answer waits to be asked for.
/** @import { Command, ReviewedMove, ShownMove } from "../types.js" */
/** @import { Which } from "./review.js" */
import { ask, run } from "../lib/commands.js";
import { fill, focus, h, set } from "../lib/dom.js";
import { announce, notify } from "../lib/messages.js";
import { closeSheets } from "../lib/sheet.js";
import { loadStyles } from "../lib/styles.js";
import { guardTaps } from "../lib/taps.js";
import { withTerms } from "../lib/terms.js";
import { sentence } from "../lib/words.js";
import { DECISION, GUESS } from "../words/review.js";
import { moveElement } from "./holding.js";
import { guessPanel, trickSoFar } from "./position.js";
import { openShowMe } from "./showme.js";
import { whyElements } from "./why.js";

/** Await this before showing a decision. */
export const styled = Promise.all(["review", "decision", "coach"].map(loadStyles));

/** @param {Command} command one that starts a practice */
export function practise(command) {
  closeSheets();
  run(command);
}

/**
 * @param {ReviewedMove} move
 * @param {Which} which the match that it was made in
 * @param {() => void} [see] opens it in the hand's replay
 */
export function decisionElement(move, which, see) {
  const element = h(`li.decision.${move.grade}`, { "data-cost": move.cost });
  /** @param {string} [guess] */
  const reveal = (guess) => {
    fill(element, answer(move, which, see, guess));
    guardSheetOf(element);
    focus(element.querySelector(".buttons button"));
    if (move.better) announce(`${DECISION.better}: ${move.better.word}`);
    announce(`${element.querySelector(".reason > b")?.textContent ?? ""}${move.why}`);
    element.scrollIntoView({ block: "nearest" });
  };
  return fill(element, move.risk ? question(move, which, reveal) : answer(move, which, see));
}

/**
 * @param {ReviewedMove} move
 * @param {Which} which
 * @param {(guess?: string) => void} reveal
 */
function question(move, which, reveal) {
  const pick = button("guess", move.played.cards.length ? GUESS.pickCard : GUESS.pickBid, () => {
    const panel = guessPanel(move, which, reveal);
    buttons.before(panel);
    pick.remove();
    guardSheetOf(panel);
    focus(panel.querySelector("[data-guess]:enabled"));
    buttons.scrollIntoView({ block: "nearest" });
  });
  const giveUp = button("answer", GUESS.answer, () => reveal());
  const buttons = h("div.buttons", {}, pick, giveUp);
  return [heading(move, null), trickSoFar(move.position), reason(move, withTerms(move.risk ?? "")), buttons];
}

/**
 * @param {ReviewedMove} move
 * @param {Which} which
 * @param {() => void} [see]
 * @param {string} [guess] the name of the move that the player has found
 */
function answer(move, { match }, see, guess) {
  const { better, position } = move;
  const named = { match, hand: move.hand, move: move.move };
  const verdict = guess && h("b", {}, `${guess === better?.word ? GUESS.right : GUESS.asGood(guess)} `);
  const table = h("div.weighed", { hidden: true });
  const weighable = position.cards.length + position.bids.length > 0;
  return [
    heading(move, better),
    trickSoFar(position),
    reason(move, [verdict, ...withTerms(move.why)]),
    h(
      "div.buttons",
      {},
      weighable && whyButton(named, table),
      better && button("show", DECISION.show, () => openShowMe(named)),
      see && button("see", DECISION.see, see),
      better && button("again", DECISION.again, () => practise({ do: "practise", ...named })),
    ),
    table,
  ];
}

/**
 * @param {ReviewedMove} move
 * @param {ShownMove | null} better
 */
function heading({ when, grade, cost, played }, better) {
  return h(
    "div.moves",
    {},
    h(
      "div.when",
      {},
      h("span.grade", {}, DECISION.grades[grade]),
      h("b", {}, when),
      cost !== null && h("span.cost", {}, DECISION.cost(cost)),
    ),
    h("span.move", {}, h("small", {}, DECISION.played), moveElement(played)),
    better && h("span.move.better", {}, h("small", {}, DECISION.better), moveElement(better)),
  );
}

/**
 * @param {ReviewedMove} move
 * @param {import("../lib/dom.js").Child[]} words
 */
function reason({ effect }, words) {
  return h("p.reason", {}, words, effect && h("small", {}, effect));
}

/**
 * @param {{match?: string, hand: number, move: number}} named
 * @param {HTMLElement} table
 */
function whyButton(named, table) {
  const why = button("why", DECISION.why, async () => {
    const opening = table.hidden;
    if (opening && !table.hasChildNodes()) {
      const { answer, error = "" } = await ask({ do: "why-then", ...named });
      if (!answer) return notify(sentence(error));
      fill(table, whyElements(answer));
    }
    set(why, { "aria-expanded": String(opening) });
    set(table, { hidden: !opening }).scrollIntoView({ block: "nearest" });
  });
  return set(why, { "aria-expanded": "false" });
}

/** @type {(action: string, label: string, onclick: () => unknown) => HTMLElement} */
const button = (action, label, onclick) => h("button.button", { "data-action": action, onclick }, label);

/**
 * The second half of a double tap would press whatever has taken a button's place, even in the next item.
 * @param {Element} changed
 */
function guardSheetOf(changed) {
  guardTaps(changed.closest("dialog") ?? changed);
}
