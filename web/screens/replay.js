// Stepping through a finished hand with all four hands face up.
/** @import { Replay, ReplayRow } from "../types.js" */

import { portrait, roundButton } from "../lib/art.js";
import { fill, focus, h, set } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { withTerms } from "../lib/terms.js";
import { REPLAY } from "../words/review.js";
import { SPOKEN } from "../words/spoken.js";
import { holdingElement, moveElement } from "./holding.js";

/** @param {Replay} replay */
export function replayBoard({ faces, steps }) {
  let step = 0;
  const title = h("b");
  const rows = h("ol.plays");
  const back = roundButton("back", REPLAY.back, { onclick: () => turnTo(step - 1) });
  const forward = roundButton("forward", REPLAY.forward, { onclick: () => turnTo(step + 1) });
  const element = h("div.board", {}, h("div.stepper", {}, back, title, forward), rows);

  /** @param {ReplayRow} row */
  const rowElement = ({ seat, side, name, move, tally, wins, held, why }) =>
    h(
      "li",
      { "data-winning": wins },
      moveElement(move),
      h(
        "p.whose",
        {},
        portrait(seat, side),
        h(`b.team-${side}`, {}, name),
        tally,
        wins && h("em", {}, REPLAY.wins),
      ),
      holdingElement(
        held.map((card) => faces[card]),
        move.cards,
      ),
      h("small", {}, why && withTerms(why)),
    );

  /** @param {number} wanted */
  function draw(wanted) {
    step = Math.max(0, Math.min(wanted, steps.length - 1));
    fill(title, steps[step].title);
    set(back, { "aria-disabled": String(step === 0) });
    set(forward, { "aria-disabled": String(step === steps.length - 1) });
    fill(rows, steps[step].rows.map(rowElement));
  }

  /** @param {number} wanted */
  function turnTo(wanted) {
    draw(wanted);
    announce(`${steps[step].title}. ${SPOKEN.moves(steps[step].rows)}`);
  }

  draw(0);
  return {
    element,
    /** @param {number} wanted */
    show(wanted) {
      turnTo(wanted);
      element.scrollIntoView({ block: "start" });
      focus(forward);
    },
  };
}
