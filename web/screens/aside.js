// The score sheet and the tracker, beside the table where there is room for them.
/** @import { TableView } from "../types.js" */
import { fill, focus, h, set } from "../lib/dom.js";
import { settings } from "../lib/preferences.js";
import { ASIDE, SCORES, TRACKER } from "../words/sheets.js";
import { askAsShown, shown } from "./moment.js";
import { scoreSheet } from "./scoresheet.js";
import { tracker } from "./tracker.js";

// Several voids can be more than the panel has room for.
const cards = h("div.scroller", { tabindex: 0, role: "group", "aria-label": TRACKER.title });
const scores = h("div.scroller", { tabindex: 0, role: "group", "aria-label": SCORES.title });

export const coachSlot = h("div.coach-slot");
export const asideElement = h(
  "aside.aside",
  { "aria-label": ASIDE.title },
  coachSlot,
  h("section.aside-tracker", {}, h("h2", {}, TRACKER.title), cards),
  h("section.aside-scores", {}, h("h2", {}, SCORES.title), scores),
);

/** What each panel was last drawn for. */
const drawn = { visible: false, hand: "", cards: "", scores: "" };

/** @param {TableView} table */
export function showMoment({ moment, caption, dealt }) {
  shown.moment = moment;
  // A moment is counted within its own match, so a practice or another match can have the same one.
  const hand = JSON.stringify([caption, dealt.map(({ card }) => card)]);
  if (hand !== drawn.hand) Object.assign(drawn, { hand, cards: "", scores: "" });
  draw();
}

function draw() {
  set(asideElement, { "data-untracked": !settings.tracker });
  if (!drawn.visible || !shown.moment) return;
  const { scored, moves } = shown.moment;
  const wanted = { cards: settings.tracker ? `${scored} ${moves}` : "", scores: `${scored} ${moves === 0}` };
  if (wanted.cards && wanted.cards !== drawn.cards) askAsShown("tracker").then((it) => it && drawCards(it));
  if (wanted.scores !== drawn.scores) askAsShown("scores").then((it) => it && drawScores(it));
  Object.assign(drawn, wanted);
}

/** @param {Parameters<typeof tracker>[0]} tracked */
function drawCards(tracked) {
  const focused = cards.contains(document.activeElement);
  fill(cards, tracker(tracked));
  if (focused) focus(cards.querySelector("button"));
}

/** @param {Parameters<typeof scoreSheet>[0]} sheet */
function drawScores(sheet) {
  fill(scores, scoreSheet(sheet));
  requestAnimationFrame(() => scores.scrollTo(0, scores.scrollHeight));
}

new ResizeObserver(([{ contentRect }]) => {
  Object.assign(drawn, { visible: contentRect.width > 0, cards: "", scores: "" });
  draw();
}).observe(asideElement);
