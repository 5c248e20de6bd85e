// What a tap on a key or a card means. Python decides whether it stands.
/** @import { Card, Command, Key, Turn } from "../types.js" */
/** @import { State } from "./state.js" */
import { instant } from "../lib/address.js";
import { run } from "../lib/commands.js";
import { focus } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { settings } from "../lib/preferences.js";
import { sound } from "../lib/sound.js";
import { guardTaps } from "../lib/taps.js";
import { TABLE } from "../words/table.js";
import { focusHand, handElement, shake, slotOf } from "./hand.js";
import { bidOf, padKeys } from "./pad.js";
import { say } from "./speech.js";
import { cardInDoubt, change, state, turn } from "./state.js";
import { flyIn } from "./trick.js";

/**
 * @param {Command} command
 * @param {Partial<State>} [meanwhile] what to show until Python answers
 */
export function send(command, meanwhile = {}) {
  if (command.do === "undo") announce(TABLE.undone);
  run(command);
  return change(meanwhile);
}

/** @param {Key} [key] */
export function pressKey(key) {
  const now = turn();
  if (!now || !key) return;
  const command = { ...key.command };
  if (command.do === "pass") command.cards = state.picked;
  if (command.do === "bid" && bidOf(state.doubted) === command.bid) command.sure = true;
  send(command);
}

/** @param {Card} card */
export function tapCard(card) {
  const now = turn();
  if (!now) chooseAhead(card);
  else if (!now.cards.includes(card)) refuse(card, now);
  else if (now.question) pick(card, now.question.cards);
  else if (settings.lift && !state.picked.includes(card)) pick(card, 1);
  else play(card);
}

/** A card that was chosen while the others played goes now, unless it has been lifted to be tapped again. */
export function playChosen() {
  const [now, [card]] = [turn(), state.picked];
  if (!now || now.question || !card) return;
  if (!now.cards.includes(card)) refuse(card, now);
  else if (!settings.lift) play(card);
}

export async function takeBack() {
  if (!cardInDoubt()) return;
  await change({ doubted: null, speech: null, table: state.sitting?.table });
  focusHand();
}

export function letStand() {
  if (state.resting && state.doubted?.do === "play") send({ ...state.doubted, sure: true });
}

/** @param {Card} card */
function chooseAhead(card) {
  const coming = !state.resting && state.table?.phase === "play" && state.sitting?.phase === "your-play";
  if (coming && !instant) pick(card, 1);
}

/**
 * Lifts a card, or puts it down. One too many puts down the first.
 * @param {Card} card
 * @param {number} most
 */
async function pick(card, most) {
  const others = state.picked.filter((each) => each !== card);
  await change({ picked: state.picked.includes(card) ? others : [...others, card].slice(-most) });
  const faces = state.table?.dealt.filter((face) => state.picked.includes(face.card)) ?? [];
  announce(TABLE.chosen(faces.map(({ name }) => name)));
  if (turn()?.question) focus(padKeys.querySelector(":enabled"));
}

/** @param {Card} card */
async function play(card) {
  const { table } = state;
  const face = table?.dealt.find((each) => each.card === card);
  if (!table || !face) return;
  const plays = [...table.trick.plays, { seat: 0, side: table.seats[0].side, card, face, why: null }];
  const holding = table.holding.filter((each) => each !== card);
  // The second half of a double tap would choose the card that lay underneath.
  guardTaps(handElement);
  await send({ do: "play", card }, { table: { ...table, holding, trick: { ...table.trick, plays } } });
  flyIn(card, slotOf(card));
  sound("card");
}

/**
 * @param {Card} card
 * @param {Turn} now
 */
function refuse(card, now) {
  change({ picked: [] });
  if (!now.refusals[card]) return;
  say(now.refusals[card], "note");
  shake(card);
  sound("refuse");
}
