// The one slot that shouts, hints, reasons and notes share. Where the coach has a panel, its lines go there.
/** @import { Speech } from "./state.js" */
import { fill, h, set } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { move } from "../lib/motion.js";
import { withTerms } from "../lib/terms.js";
import { SEAT_NAMES } from "../lib/words.js";
import { coachSlot } from "../screens/aside.js";
import { TABLE } from "../words/table.js";
import { change, state } from "./state.js";

/** Above this many characters, a line is set smaller on a phone. */
const SHORT = 64;

const [words, advice] = [h("span"), h("p.advice")];
const bubble = h("p.bubble", { hidden: true }, words);
export const speechElement = h("div.speech", {}, bubble);
coachSlot.append(h("h2", {}, TABLE.coach), advice);

/** @type {{speech?: Speech | null, helps?: boolean}} */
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

export function drawSpeech() {
  const [speech, helps] = [state.speech, !!state.game?.may.hint];
  if (speech === drawn.speech && helps === drawn.helps) return;
  Object.assign(drawn, { speech, helps });
  const coaching = speech?.speaker === "hint" || speech?.speaker === "reason";
  set(advice, { "data-speaker": coaching && speech.speaker });
  fill(advice, coaching ? line(speech) : TABLE.askTheCoach(helps));
  set(bubble, { hidden: !speech });
  fill(words, speech && line(speech));
  if (!speech) return;
  const length = speech.text.length + (speech.footnote?.length ?? 0);
  set(speechElement, { "data-speaker": speech.speaker, "data-long": length > SHORT });
  move(bubble, [{ opacity: 0, transform: "scale(0.9)" }, {}], 140);
}

/** @param {Speech} speech */
function line({ text, footnote }) {
  return [...withTerms(text), footnote && h("em", {}, ` (${footnote})`)];
}
