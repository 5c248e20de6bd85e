// The review of a hand: the player's decisions, what the Expert makes of the cards, and the tricks face up.
/** @import { ParView, Review, ReviewedMove } from "../types.js" */
import { icon, roundButton } from "../lib/art.js";
import { lineChart } from "../lib/chart.js";
import { ask } from "../lib/commands.js";
import { fill, focus, h, set } from "../lib/dom.js";
import { announce, notify } from "../lib/messages.js";
import { shareButton, siteAddress } from "../lib/share.js";
import { borrow, openSheet } from "../lib/sheet.js";
import { sentence } from "../lib/words.js";
import { REVIEW } from "../words/review.js";
import { decisionElement, practise, styled } from "./decision.js";
import { workOutPar } from "./par.js";
import { replayBoard } from "./replay.js";

/**
 * @typedef {object} Which by default, the last hand of the match on the table
 * @property {number} [hand]
 * @property {boolean} [shared] the hand in a friend's link
 * @property {string} [match] a past match
 */

/**
 * @param {Which} which
 * @param {{waysOn?: Element[], step?: number}} [options] the summary's Home and Next, which stay in reach, and
 * the step of the replay to open at
 */
export async function openReview(which, { waysOn = [], step } = {}) {
  const page = h("div.review-page", { "data-review": true });
  const board = await turnTo(page, which);
  if (!board || document.querySelector("dialog[open] [data-review]")) return;
  const sheet = openSheet(which.shared ? REVIEW.friendsTitle : REVIEW.title, "review", page);
  const buttons = waysOn.filter((button) => button.isConnected).map((button) => borrow(sheet, button));
  if (buttons.length) sheet.append(h("div.sheet-foot", {}, buttons));
  if (step !== undefined) board.show(step);
}

/**
 * @param {HTMLElement} page
 * @param {Which} asked
 */
async function turnTo(page, asked) {
  const [{ answer: review, error = "" }] = await Promise.all([ask({ do: "review", ...asked }), styled]);
  if (!review) return notify(sentence(error));
  const which = { ...asked, hand: review.hand };
  const board = replayBoard(review.replay);
  /** @param {ReviewedMove} each */
  const item = (each) => decisionElement(each, which, () => board.show(each.step));
  /** @type {(action: string, command: "practise" | "swap", ...label: (Node | string)[]) => HTMLElement} */
  const play = (action, command, ...label) =>
    h("button.button", { "data-action": action, onclick: () => practise({ do: command, ...which }) }, label);
  const link = () => ({ text: REVIEW.challenge, url: `${siteAddress()}#${review.link}` });
  fill(
    page,
    review.hands > 1 && handPicker(review, (hand) => turnTo(page, { ...which, hand })),
    h(
      "div.judgement",
      {},
      !asked.shared && [h("h3", {}, REVIEW.decisions), ...decisions(review, item)],
      h("h3", {}, REVIEW.luck),
      parSection(review.par, which),
    ),
    h(
      "div.replay",
      {},
      h("h3", {}, REVIEW.replay),
      board.element,
      h(
        "div.buttons",
        {},
        asked.shared ? play("replay", "practise", REVIEW.playIt) : shareButton(REVIEW.share, link),
        play("swap", "swap", icon("swap"), REVIEW.swap),
      ),
    ),
  );
  return board;
}

/**
 * What matters comes first, then praise, and slips are folded away.
 * @param {Review} review
 * @param {(move: ReviewedMove) => HTMLElement} item
 */
function decisions({ decisions, praise }, item) {
  const slips = decisions.filter(({ grade }) => grade === "slip");
  const faults = decisions.filter(({ grade }) => grade !== "slip");
  /** @param {ReviewedMove[]} moves */
  const list = (moves) => moves.length > 0 && h("ol.decisions", {}, moves.map(item));
  return [
    list(faults) || h("p.clean", {}, icon("star"), slips.length ? REVIEW.onlySlips : REVIEW.clean),
    list(praise),
    slips.length > 0 && h("details.slips", {}, h("summary", {}, REVIEW.slips(slips.length)), list(slips)),
  ];
}

/**
 * @param {Review} review
 * @param {(hand: number) => Promise<unknown>} choose
 */
function handPicker({ hand, hands }, choose) {
  /** @type {(way: string, label: string, to: number) => HTMLElement} */
  const step = (way, label, to) => {
    const onclick = async () => {
      await choose(to);
      announce(REVIEW.handOf(to + 1, hands));
      focus(
        document.querySelector(`.picker [value=${way}]:enabled`) ??
          document.querySelector(".picker :enabled"),
      );
    };
    return roundButton(way, label, { value: way, disabled: to < 0 || to >= hands, onclick });
  };
  return h(
    "div.stepper.picker",
    {},
    step("back", REVIEW.previousHand, hand - 1),
    h("b", {}, REVIEW.handOf(hand + 1, hands)),
    step("forward", REVIEW.nextHand, hand + 1),
  );
}

/**
 * @param {ParView} known
 * @param {Which} which
 */
function parSection(known, which) {
  const [line, chart] = [h("p", {}, REVIEW.replaying), h("div")];
  /** @param {ParView} par */
  const draw = (par) => {
    if (par.line && !line.dataset.par)
      fill(set(line, { "data-par": "known" }), `${par.line} ${par.verdict ?? ""}`);
    if (par.totals.length < 3) return;
    const series = REVIEW.chartLines.map((name, side) => ({
      name,
      values: par.totals.map((pair) => pair[side]),
    }));
    fill(chart, lineChart(REVIEW.chart, series));
  };
  draw(known);
  if (!known.done) workOutPar(which, line, draw);
  return [line, chart];
}
