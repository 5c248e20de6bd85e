// Show me: one deal played out twice, face up, as far as the trick at which the two moves part ways.
/** @import { Face, Playout, ReplayRow, ShowMe } from "../types.js" */

import { roundButton } from "../lib/art.js";
import { ask } from "../lib/commands.js";
import { fill, focus, h, set } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { openSheet } from "../lib/sheet.js";
import { withTerms } from "../lib/terms.js";
import { sentence } from "../lib/words.js";
import { SHOW_ME } from "../words/coach.js";
import { SPOKEN } from "../words/spoken.js";
import { holdingElement, moveElement } from "./holding.js";

/**
 * The search goes a slice at a time, and ends if the sheet is closed.
 * @param {{match?: string, hand: number, move: number}} named
 */
export async function openShowMe(named) {
  const progress = h("progress", { value: 0, "aria-label": SHOW_ME.working });
  const page = h("div.show-page", {}, h("div.working", {}, h("p", {}, SHOW_ME.working), progress));
  const sheet = openSheet(SHOW_ME.title, "review.show-me", page);
  for (let tried = 0; sheet.open; tried++) {
    const { answer, error = "" } = await ask({ do: "show-me", ...named, tried });
    if (!answer) return void fill(page, h("p.problem", { role: "alert" }, sentence(error)));
    if (answer.found) return void (sheet.open && present(answer.found, page, sheet));
    set(progress, { value: (tried + 1) / answer.slices });
  }
}

/**
 * @param {ShowMe} found
 * @param {HTMLElement} page
 * @param {HTMLElement} sheet
 */
function present({ deal, parts, faces, played, better }, page, sheet) {
  // A pass may come in one playout alone, so steps are counted back from the last, which they share.
  const last = Math.max(played.steps.length, better.steps.length) - 1;
  const titles = (played.steps.length > last ? played : better).steps.map(({ title }) => title);
  const boards = h("div.playouts");
  const title = h("b");
  let step = 0;
  const back = roundButton("back", SHOW_ME.back, { onclick: () => turnTo(step - 1) });
  const forward = roundButton("forward", SHOW_ME.forward, { onclick: () => turnTo(step + 1) });
  const toTheEnd = () => {
    turnTo(last);
    focus(back);
  };
  const skip = h(
    "button.button",
    { "data-action": "parting", onclick: toTheEnd },
    SHOW_ME.skipTo(titles[last], parts),
  );

  function draw() {
    fill(title, parts && step === last ? SHOW_ME.parted(titles[step]) : titles[step]);
    set(back, { "aria-disabled": String(step === 0) });
    set(forward, { "aria-disabled": String(step === last) });
    set(skip, { hidden: step === last });
    fill(boards, board("played", played, last - step, faces), board("better", better, last - step, faces));
    announce(title.textContent);
    announce(`${SHOW_ME.lines.played}. ${told(played, last - step)}`);
    announce(`${SHOW_ME.lines.better}. ${told(better, last - step)}`);
  }

  /** @param {number} wanted */
  function turnTo(wanted) {
    step = Math.max(0, Math.min(wanted, last));
    draw();
  }

  fill(page, h("p.deal", {}, deal), skip, boards, h("small", {}, SHOW_ME.players));
  sheet.append(h("div.sheet-foot.stepper", {}, back, title, forward));
  announce(deal);
  draw();
}

/** @type {(steps: Playout["steps"], stepsLeft: number) => ReplayRow[]} */
const rowsAt = (steps, stepsLeft) => steps[Math.max(0, steps.length - 1 - stepsLeft)].rows;

/** @type {(playout: Playout, stepsLeft: number) => string} */
const told = ({ steps, outcome }, stepsLeft) =>
  stepsLeft ? SPOKEN.moves(rowsAt(steps, stepsLeft)) : outcome;

/**
 * @param {keyof typeof SHOW_ME.lines} line
 * @param {Playout} playout
 * @param {number} stepsLeft
 * @param {Record<string, Face>} faces
 */
function board(line, { move, steps, outcome }, stepsLeft, faces) {
  const rows = rowsAt(steps, stepsLeft);
  /** @param {ReplayRow} row */
  const seat = ({ side, name, move, tally, wins, held }) =>
    h(
      "li",
      { "data-winning": wins },
      moveElement(move),
      h("p.whose", {}, h(`b.team-${side}`, {}, name), tally, wins && h("em", {}, SHOW_ME.wins)),
      holdingElement(
        held.map((card) => faces[card]),
        move.cards,
      ),
    );
  return h(
    "section.playout",
    { "data-line": line },
    h("h3", {}, `${SHOW_ME.lines[line]}: ${move}`),
    !stepsLeft && h("p.happened", {}, withTerms(outcome)),
    h("ol.plays", {}, rows.map(seat)),
  );
}
