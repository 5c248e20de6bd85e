// What each single key does.
/** @import { SittingView, TableView } from "../types.js" */
import { announce } from "../lib/messages.js";
import { whenLoaded } from "../lib/sheet.js";
import { SEAT_NAMES, SUIT_NAMES } from "../lib/words.js";
import { say } from "../table/speech.js";
import { state } from "../table/state.js";
import { toolsElement } from "../table/tools.js";
import { GLANCE } from "../words/glance.js";
import { KEYS } from "../words/keys.js";
import { openKeyList } from "./list.js";
import { type } from "./typing.js";

/** @type {Record<string, (table: TableView, sitting: SittingView) => string>} */
const FACTS = {
  M: GLANCE.hand,
  T: GLANCE.trick,
  L: GLANCE.lastTrick,
  B: GLANCE.bids,
  P: (table, { scored }) => (scored ? GLANCE.score(table) : KEYS.unscored),
  R: (_, sitting) => news(sitting),
};

/** @param {string} key in capitals */
export function onKey(key) {
  const { table, sitting } = state;
  if (table && type(key)) return;
  if (key === "?") openKeyList();
  if (!table || !sitting) return;
  if (key in SUIT_NAMES) announce(GLANCE.suit(table, key));
  if (key in FACTS) announce(FACTS[key](table, sitting));
  if (key === "I") useTool(["hint"], KEYS.noHint);
  if (key === "W") askWhy();
  if (key === "U") useTool(["undo", "take-back"], KEYS.noUndo);
}

/**
 * @param {string[]} actions
 * @param {string} otherwise
 */
function useTool(actions, otherwise) {
  const usable = /** @type {NodeListOf<HTMLElement>} */ (
    toolsElement.querySelectorAll('button:not([hidden], [aria-disabled="true"])')
  );
  const tool = [...usable].find(({ dataset }) => actions.includes(String(dataset.action)));
  if (tool) tool.click();
  else if (state.resting) say(otherwise, "note");
}

function askWhy() {
  if (state.hint?.why) whenLoaded(import("../screens/why.js"), (it) => it.openWhy());
  else announce(KEYS.noWhy);
}

/** @param {SittingView} sitting */
function news({ line, turn, summary }) {
  const told = state.steps.flatMap(({ announcement, line }) => [
    announcement,
    line && (line.speaker === null ? line.text : `${SEAT_NAMES[line.speaker]}: ${line.text}`),
  ]);
  const now = state.resting ? [line, turn?.announcement ?? summary?.headline] : [];
  return [...told, ...now].filter(Boolean).join(" ");
}
