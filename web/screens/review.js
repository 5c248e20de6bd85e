// The review of a hand: the costliest decisions, par, and the tricks face up.
/** @import { Command, ReviewedDecision, ParView, Review } from "../types.js" */
import { icon, roundButton } from "../lib/art.js";
import { cardElement } from "../lib/card.js";
import { lineChart } from "../lib/chart.js";
import { fill, focus, h, set } from "../lib/dom.js";
import { ask, run } from "../lib/link.js";
import { notify } from "../lib/messages.js";
import { shareButton, siteAddress } from "../lib/share.js";
import { borrow, closeSheets, openSheet } from "../lib/sheet.js";
import { sentence, signed } from "../lib/words.js";
import { workOutPar } from "./par.js";
import { replayBoard } from "./replay.js";

/** @typedef {{hand?: number, shared?: boolean}} Which by default, the last hand of the match on the table */

/**
 * @param {Which} which
 * @param {Element[]} [waysOn] the summary's Home and Next, which stay in reach
 */
export async function openReview(which, waysOn = []) {
  const page = h("div.review-page", { "data-review": true });
  if (!(await turnTo(page, which)) || document.querySelector("dialog[open] [data-review]")) return;
  const sheet = openSheet(which.shared ? "A friend’s hand" : "Review", "review", page);
  const buttons = waysOn.filter((button) => button.isConnected).map((button) => borrow(sheet, button));
  if (buttons.length) sheet.append(h("div.sheet-foot", {}, buttons));
}

/**
 * @param {HTMLElement} page
 * @param {Which} asked
 */
async function turnTo(page, asked) {
  const reply = await ask({ do: "review", ...asked });
  if (reply.error) return notify(sentence(reply.error));
  /** @type {Review} */
  const review = reply.answer;
  const which = { ...asked, hand: review.hand };
  const board = replayBoard(review, asked.shared ? "Friend" : "You");
  /** @param {Command} command */
  const practise = (command) => () => {
    closeSheets();
    run({ ...which, ...command });
  };
  /** @param {ReviewedDecision} each */
  const decided = (each) =>
    decision(each, () => board.show(each.trick), practise({ do: "practise", move: each.move }));
  const decisions = review.decisions.length
    ? h("ol.decisions", {}, review.decisions.map(decided))
    : h("p.clean", {}, icon("star"), "Well played! The coach finds no mistake in this hand.");
  const link = () => ({
    text: "How would you play this hand of Spades?",
    url: `${siteAddress()}#${review.link}`,
  });
  fill(
    page,
    review.hands > 1 && handPicker(review, (hand) => turnTo(page, { ...which, hand })),
    h(
      "div.judgement",
      {},
      !asked.shared && [h("h3", {}, "Your decisions"), decisions],
      h("h3", {}, "Luck or skill"),
      parSection(review.par, which),
    ),
    h(
      "div.replay",
      {},
      h("h3", {}, "All four hands"),
      board.element,
      h(
        "div.buttons",
        {},
        asked.shared
          ? h("button.button", { "data-action": "replay", onclick: practise({ do: "practise" }) }, "Play it")
          : shareButton("Share hand", link),
        h(
          "button.button",
          { "data-action": "swap", onclick: practise({ do: "swap" }) },
          icon("swap"),
          "Swap seats",
        ),
      ),
    ),
  );
  return true;
}

/**
 * @param {Review} review
 * @param {(hand: number) => Promise<unknown>} choose
 */
function handPicker({ hand, hands }, choose) {
  /**
   * @param {string} way
   * @param {string} label
   * @param {number} to
   */
  const step = (way, label, to) => {
    const onclick = async () => {
      await choose(to);
      focus(document.querySelector(`.picker .${way}:enabled`) ?? document.querySelector(".picker :enabled"));
    };
    return roundButton(way, label, { class: `round ${way}`, disabled: to < 0 || to >= hands, onclick });
  };
  const title = h("b", {}, `Hand ${hand + 1} of ${hands}`);
  return h(
    "div.stepper.picker",
    {},
    step("back", "Previous hand", hand - 1),
    title,
    step("forward", "Next hand", hand + 1),
  );
}

/**
 * @param {ReviewedDecision} decision
 * @param {() => void} show
 * @param {() => void} retry
 */
function decision({ trick, played, better, cost, why }, show, retry) {
  /** @param {string} move */
  const shown = (move) => (trick ? cardElement(move, "span") : h("span.bid", {}, move));
  return h(
    "li.decision",
    { "data-cost": cost },
    h(
      "div.moves",
      {},
      h(
        "span.when",
        {},
        h("b", {}, trick ? `Trick ${trick}` : "Your bid"),
        cost !== null && h("span.cost", {}, `${signed(-cost)} points`),
      ),
      h("span.move", {}, h("small", {}, "You"), shown(played)),
      h("span.move.better", {}, h("small", {}, "Better"), shown(better)),
    ),
    h("p", {}, why),
    h(
      "div.buttons",
      {},
      h("button.button", { "data-action": "show", onclick: show }, "Show"),
      h("button.button", { "data-action": "again", onclick: retry }, "Try it again"),
    ),
  );
}

/**
 * @param {ParView} known
 * @param {Which} which
 */
function parSection(known, which) {
  const [line, chart] = [h("p", { "aria-live": "polite" }, "Replaying the deal with the Expert…"), h("div")];
  /** @param {ParView} par */
  const draw = (par) => {
    if (par.line && line.textContent !== par.line) fill(set(line, { "data-par": true }), par.line);
    if (par.leads.length < 2) return;
    const series = ["You", "Par"].map((name, side) => ({
      name,
      values: runningTotal(par.leads, side),
    }));
    fill(chart, lineChart("Margin over the match", series));
  };
  draw(known);
  if (!known.done) workOutPar(which, line, draw);
  return [line, chart];
}

/**
 * @param {number[][]} leads
 * @param {number} side
 */
function runningTotal(leads, side) {
  return leads.reduce((totals, pair) => totals.concat(totals[totals.length - 1] + pair[side]), [0]);
}
