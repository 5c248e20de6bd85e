// The facts that the single keys say, as unseen text after the hand, which a phone's screen reader swipes to.
/** @import { TableView } from "../types.js" */
import { h, set, write } from "../lib/dom.js";
import { forTheEar } from "../lib/messages.js";
import { felt } from "../table/draw.js";
import { state } from "../table/state.js";
import { GLANCE } from "../words/glance.js";

const FACTS = [GLANCE.trick, GLANCE.hand, GLANCE.bids, GLANCE.lastTrick, GLANCE.score];
const lines = FACTS.map(() => h("p"));

/** @param {TableView} table */
function draw(table) {
  for (const [index, fact] of FACTS.entries()) {
    const hidden = fact === GLANCE.score && !state.sitting?.scored;
    write(set(lines[index], { hidden }), forTheEar(fact(table)));
  }
}

export function showGlance() {
  felt.append(h("div.unseen", { "data-glance": true }, h("h2", {}, GLANCE.title), lines));
  // Not for each card on the way, since every change is more work for a screen reader that is busy speaking.
  const redraw = () => state.table && (state.resting || state.held) && draw(state.table);
  felt.addEventListener("drawn", redraw);
  redraw();
}
