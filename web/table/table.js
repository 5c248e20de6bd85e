// The table screen: each reply is acted out and comes to rest, and the player's taps are handed on.
/** @import { SittingView, Step } from "../types.js" */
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
  onclick: () => state.sitting && openMenu(state.sitting),
});
const home = roundButton("home", TABLE.home, { "data-action": "home", onclick: goHome });

/**
 * @param {SittingView} sitting
 * @param {Step[]} steps
 */
export async function showSitting(sitting, steps) {
  if (!felt.isConnected) buildTable(home, menu);
  const current = () => state.sitting === sitting;
  document.body.dataset.phase = "waiting";
  hideSummary(sitting);
  change({ sitting, steps: [], resting: false });
  for (const step of steps) {
    await actOut(step, step === steps.at(-1), current);
    if (!current()) return;
    if (state.held) change({ held: false });
  }
  // The card before a chosen one gets its moment too.
  if (steps.length && state.picked.length) await pause(PAUSES.card);
  // The last trick, the summary and the felt going inert are too much for one task.
  if (sitting.summary && !instant) await sleep(0);
  if (current()) await comeToRest(sitting, steps.at(-1));
}

/** Nothing can be played until the next reply comes to rest. */
export function endTurn() {
  change({ resting: false, held: false, picked: [], doubted: null, hint: null, speech: null });
}

export function clearTable() {
  change({ sitting: null, table: null });
  endTurn();
  hideSummary();
  forgetAnnouncements();
}

/**
 * @param {SittingView} sitting
 * @param {Step} [last]
 */
async function comeToRest(sitting, last) {
  const doubted = last?.doubted ?? null;
  const noted = last?.line?.speaker === null && !last.waits;
  if (sitting.line && !noted) say(sitting.line, "note");
  // Before the felt goes inert, which would drop the focus that is on it.
  if (sitting.summary) showSummary(sitting, sitting.summary, home);
  await change({ resting: true, held: false, doubted, table: doubted ? last?.table : sitting.table });
  await letHandSettle();
  if (state.sitting !== sitting || !state.resting) return;
  document.body.dataset.phase = sitting.phase;
  holdAnnouncements(false);
  if (sitting.summary) return;
  if (!doubted) announce(sitting.turn?.announcement ?? "");
  if (cardInDoubt() || sitting.turn?.keys.length) guardTaps(toolsElement);
  else if (sitting.turn?.question) guardTaps(padKeys);
  focusTurn();
  mentionKeys();
  playChosen();
}

export function goHome() {
  // Stops the replay at once, so that it can't come to rest and offer a turn in the meantime.
  change({ sitting: null });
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
