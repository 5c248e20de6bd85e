// The table screen: the player's moves go out, and each reply is acted out and comes to rest.
/** @import { Command, GameView, Step } from "../types.js" */
import { roundButton } from "../lib/art.js";
import { byId, fill, focus } from "../lib/dom.js";
import { ask, run } from "../lib/link.js";
import { announce } from "../lib/messages.js";
import { holdPause, skipPause } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { SEAT_NAMES } from "../lib/words.js";
import { openMenu } from "../screens/menu.js";
import { hideSummary, showSummary } from "../screens/summary.js";
import { bidKeys, drawBidPad, focusBidPad } from "./bidpad.js";
import { buildTable, drawTable, felt } from "./draw.js";
import { disableHand, focusHand, handElement, shake, takeFromHand } from "./hand.js";
import { clearHint } from "./hint.js";
import { beginTurn, myTurn, onPress } from "./press.js";
import { seatBox } from "./seats.js";
import { hush, say, speechElement } from "./speech.js";
import { actOut } from "./steps.js";
import { promptElement } from "./tools.js";
import { flyIn, playAt } from "./trick.js";

/** By now the deal is over, and the player is looking at their cards. */
const IDLE_AFTER = 1000;

/** @type {GameView | null} where the latest reply comes to rest; an older one stops when it sees this change */
let game = null;
/** The tap that makes a move must not also skip the pause that follows it. */
let tapMoved = false;

const menu = roundButton("menu", "Menu", { "data-action": "menu", onclick: () => game && openMenu(game) });
const home = roundButton("home", "Home", { "data-action": "home", onclick: goHome });

/**
 * @param {GameView} view
 * @param {Step[]} steps
 */
export async function showGame(view, steps) {
  if (!felt.isConnected) {
    buildTable(home, menu);
    setTimeout(() => ask({ do: "prepare" }), IDLE_AFTER);
  }
  game = view;
  const current = () => game === view;
  document.body.dataset.phase = "waiting";
  hideSummary();
  for (const step of steps) {
    const acting = actOut(step, step === steps.at(-1), current);
    keepFocus();
    await acting;
    if (!current()) return;
  }
  comeToRest(view);
}

/** Nothing can be played until the next reply comes to rest. */
export function endTurn() {
  hush();
  clearHint();
  disableHand();
  drawBidPad(null);
  fill(promptElement);
}

export function clearTable() {
  game = null;
  endTurn();
  hideSummary();
}

/** @param {GameView} view */
function comeToRest(view) {
  drawTable(view.table, view);
  document.body.dataset.phase = view.phase;
  if (view.summary) return showSummary(view, view.summary, home);
  beginTurn();
  announce(view.table.bidding ? `Your bid. ${view.turn?.prompt}.` : `Your turn. ${view.turn?.prompt}.`);
  if (view.lesson) say(view.lesson, "note");
  if (view.table.bidding) focusBidPad();
  else if (!document.activeElement?.matches('.tool[data-action="undo"]')) focusHand();
}

/** For when the focused key, card or button has just left the table. */
function keepFocus() {
  const active = document.activeElement;
  if (active === document.body || active?.closest("[hidden]")) focus(handElement.firstElementChild ?? menu);
}

function goHome() {
  // Stops the replay at once, so that it can't come to rest and offer a turn in the meantime.
  game = null;
  run({ do: "home" });
}

/** @param {Command} command */
function makeMove(command) {
  tapMoved = true;
  run(command);
  keepFocus();
}

onPress(bidKeys, (key) => makeMove({ do: "bid", bid: Number(key.dataset.bid) }));

onPress(handElement, (element) => {
  const card = String(element.dataset.card);
  if (!game?.turn) return;
  if (game.turn.cards.includes(card)) {
    flyIn(0, card, takeFromHand(card) ?? seatBox(0));
    return makeMove({ do: "play", card });
  }
  say(game.table.bidding ? "Bid first" : game.turn.note, "note");
  shake(element);
  sound("refuse");
});

for (const begins of ["pointerdown", "keydown"]) {
  byId("table").addEventListener(begins, () => {
    tapMoved = false;
  });
}

felt.addEventListener("click", (event) => {
  const play = playAt(event.target);
  const reason = play?.why && `${SEAT_NAMES[play.seat]}: ${play.why}`;
  if (reason && (myTurn() || reason !== speechElement.textContent)) explain(reason);
  else if (!tapMoved && !document.querySelector("dialog")) skipPause();
});

/** @param {string} reason */
function explain(reason) {
  say(reason, "note");
  if (myTurn()) return;
  holdPause();
  fill(promptElement, "Tap to go on");
}
