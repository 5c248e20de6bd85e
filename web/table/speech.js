// The one slot that shouts, hints, reasons and notes share. Where the coach has a panel, its lines go there.
/** @import { HintView, TableView } from "../types.js" */
/** @import { Speech } from "./state.js" */
import { fill, h, set } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { move } from "../lib/motion.js";
import { whenLoaded } from "../lib/sheet.js";
import { withTerms } from "../lib/terms.js";
import { SEAT_NAMES } from "../lib/words.js";
import { coachSlot } from "../screens/aside.js";
import { COACH, MENU } from "../words/sheets.js";
import { TABLE } from "../words/table.js";
import { change, state } from "./state.js";

/** Above this many characters, a line is set smaller on a phone. */
const SHORT = 64;

const [words, advice] = [h("span"), h("p.advice", { onclick: showWhy })];
// The button is small, so the whole of a hint takes the tap.
const bubble = h("p.bubble", { hidden: true, onclick: showWhy }, words);
export const speechElement = h("div.speech", {}, bubble);
const planButton = h(
  "button.button.small",
  { "data-action": "plan", title: MENU.isHelp, onclick: showPlan },
  COACH.plan,
);
const chart = h("div.chart-slot");
coachSlot.append(
  h("div.panel-head", {}, h("h2", {}, TABLE.coach), planButton),
  h("div.scroller", {}, advice, chart),
);

/** @type {{speech?: Speech | null, helps?: boolean, hint?: HintView | null}} */
const drawn = {};

/**
 * @param {string} text
 * @param {Speech["speaker"]} speaker
 * @param {string | null} [footnote]
 */
export function say(text, speaker, footnote) {
  announce(typeof speaker === "number" ? `${SEAT_NAMES[speaker]}: ${text}` : text);
  if (footnote) announce(footnote);
  change({ speech: { text, speaker, footnote } });
}

function showWhy() {
  const { hint } = drawn;
  if (hint?.why) whenLoaded(import("../screens/why.js"), (it) => hint === state.hint && it.openWhy());
}

export function showPlan() {
  whenLoaded(import("../screens/plan.js"), (it) => it.openPlan());
}

/** @param {TableView} table */
export function drawSpeech({ phase }) {
  const [speech, helps] = [state.speech, !!state.sitting?.may.hint];
  const hint = speech?.speaker === "hint" ? state.hint : null;
  set(planButton, { hidden: !helps || phase !== "play" });
  if (speech === drawn.speech && helps === drawn.helps && hint === drawn.hint) return;
  Object.assign(drawn, { speech, helps, hint });
  drawSpread(hint);
  const coaching = speech?.speaker === "hint" || speech?.speaker === "reason";
  set(advice, { "data-speaker": coaching && speech.speaker });
  fill(advice, coaching ? line(speech, hint) : TABLE.askTheCoach(helps));
  set(bubble, { hidden: !speech });
  fill(words, speech && line(speech, hint));
  if (!speech) return;
  const length = speech.text.length + (speech.footnote?.length ?? 0);
  set(speechElement, { "data-speaker": speech.speaker, "data-long": length > SHORT });
  move(bubble, [{ opacity: 0, transform: "scale(0.9)" }, {}], 140);
}

/**
 * @param {Speech} speech
 * @param {HintView | null} hint
 */
function line({ text, footnote }, hint) {
  const why =
    hint?.why && h("button.ask-why", { "data-action": "why", "aria-haspopup": "dialog" }, COACH.why);
  return [...withTerms(text), footnote && h("em", {}, ` (${footnote})`), why && " ", why];
}

/**
 * In the coach's panel. A phone has it under Why?.
 * @param {HintView | null} hint
 */
function drawSpread(hint) {
  fill(chart);
  const spread = hint?.spread;
  if (!spread) return;
  whenLoaded(import("../screens/why.js"), async ({ spreadChart, styled }) => {
    await styled;
    if (hint === drawn.hint) fill(chart, spreadChart(spread));
  });
}
