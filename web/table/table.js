// The table screen: each reply is acted out and comes to rest, and the player's taps are handed on.
/** @import { GameView, Step } from "../types.js" */
import { instant } from "../lib/address.js";
import { roundButton } from "../lib/art.js";
import { run } from "../lib/commands.js";
import { announce, forgetAnnouncements, holdAnnouncements } from "../lib/messages.js";
import { goOn, holdPause, pause } from "../lib/motion.js";
import { guardTaps } from "../lib/taps.js";
import { SEAT_NAMES } from "../lib/words.js";
import { sleep } from "../platform/sleep.js";
import { openMenu } from "../screens/menu.js";
import { hideSummary, showSummary } from "../screens/summary.js";
import { TABLE } from "../words/table.js";
import { amongThose, inColumn, toolbar } from "./arrows.js";
import { loadGlance, mentionKeys } from "./byear.js";
import { buildTable, drawTable, felt } from "./draw.js";
import { focusTurn, keepFocus, letHandSettle } from "./focus.js";
import { handElement, PLAYABLE } from "./hand.js";
import { playChosen, pressKey, tapCard } from "./moves.js";
import { padKeys } from "./pad.js";
import { buttonAt, onPress } from "./press.js";
import { say } from "./speech.js";
import { cardInDoubt, change, drawWith, state, turn } from "./state.js";
import { actOut, PAUSES } from "./steps.js";
import { toolsElement } from "./tools.js";
import { playAt } from "./trick.js";

const menu = roundButton("menu", TABLE.menu, {
  "data-action": "menu",
  onclick: () => state.game && openMenu(state.game),
});
const home = roundButton("home", TABLE.home, { "data-action": "home", onclick: goHome });

/**
 * @param {GameView} game
 * @param {Step[]} steps
 */
export async function showGame(game, steps) {
  if (!felt.isConnected) buildTable(home, menu);
  const current = () => state.game === game;
  document.body.dataset.phase = "waiting";
  hideSummary(game);
  change({ game, steps: [], resting: false });
  for (const step of steps) {
    await actOut(step, step === steps.at(-1), current);
    if (!current()) return;
    if (state.held) change({ held: false });
  }
  // The card before a chosen one gets its moment too.
  if (steps.length && state.picked.length) await pause(PAUSES.card);
  // The last trick, the summary and the felt going inert are too much for one task.
  if (game.summary && !instant) await sleep(0);
  if (current()) await comeToRest(game, steps.at(-1));
}

/** Nothing can be played until the next reply comes to rest. */
export function endTurn() {
  change({ resting: false, held: false, picked: [], doubted: null, hint: null, speech: null });
}

export function clearTable() {
  change({ game: null, table: null });
  endTurn();
  hideSummary();
  forgetAnnouncements();
}

/**
 * @param {GameView} game
 * @param {Step} [last]
 */
async function comeToRest(game, last) {
  const doubted = last?.doubted ?? null;
  const noted = last?.line?.speaker === null && !last.waits;
  if (game.line && !noted) say(game.line, "note");
  // Before the felt goes inert, which would drop the focus that is on it.
  if (game.summary) showSummary(game, game.summary, home);
  await change({ resting: true, held: false, doubted, table: doubted ? last?.table : game.table });
  await letHandSettle();
  if (state.game !== game || !state.resting) return;
  document.body.dataset.phase = game.phase;
  holdAnnouncements(false);
  if (game.summary) return;
  if (!doubted) announce(game.turn?.announcement ?? "");
  if (cardInDoubt() || game.turn?.keys.length) guardTaps(toolsElement);
  else if (game.turn?.question) guardTaps(padKeys);
  focusTurn();
  mentionKeys();
  playChosen();
}

export function goHome() {
  // Stops the replay at once, so that it can't come to rest and offer a turn in the meantime.
  change({ game: null });
  run({ do: "home" });
}

drawWith(() => {
  const onTable = felt.contains(document.activeElement);
  drawTable();
  keepFocus(onTable);
  loadGlance();
});
addEventListener("settingschange", () => change({}));

onPress(padKeys, (key) => pressKey(turn()?.question?.keys[Number(key.getAttribute("value"))]));
onPress(handElement, ({ dataset }) => dataset.card && tapCard(dataset.card));
toolbar(padKeys, inColumn);
toolbar(handElement, amongThose(PLAYABLE));
toolbar(toolsElement);

felt.addEventListener("pointerdown", ({ target }) => buttonAt(target) || goOn());
felt.addEventListener("keydown", ({ key }) => key === "Escape" && goOn());
felt.addEventListener("click", ({ target }) => {
  const play = playAt(target);
  if (!play?.why) return;
  const reason = `${SEAT_NAMES[play.seat]}: ${play.why}`;
  if (state.held && reason === state.speech?.text) return goOn();
  say(reason, "reason");
  if (state.resting) return;
  holdPause();
  change({ held: true });
});
