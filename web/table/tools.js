// The player's prompt, the tools beside it, and the ways out of a hand.
/** @import { Command, TableView } from "../types.js" */
import { icon } from "../lib/art.js";
import { focus, h, set, write } from "../lib/dom.js";
import { goOn } from "../lib/motion.js";
import { guardTaps } from "../lib/taps.js";
import { openLastTrick } from "../screens/lasttrick.js";
import { TABLE } from "../words/table.js";
import { showHint } from "./hint.js";
import { letStand, pressKey, send, takeBack } from "./moves.js";
import { cardInDoubt, state, turn } from "./state.js";

/**
 * A tool stays focusable while it can't be used, so that focus is never dropped.
 * @param {keyof typeof TABLE.tools} action
 * @param {string} picture
 * @param {() => unknown} use
 */
function tool(action, picture, use) {
  const onclick = () => button.getAttribute("aria-disabled") !== "true" && use();
  const button = h("button.tool", { "data-action": action, onclick }, icon(picture), TABLE.tools[action]);
  return button;
}

const last = tool("last", "cards", () => state.table?.lastTrick && openLastTrick(state.table.lastTrick));
const undo = tool("undo", "undo", () => turn() && send({ do: "undo" }));
const hint = tool("hint", "hint", () => turn() && showHint());
const takeBackButton = set(tool("take-back", "undo", takeBack), { "data-main": true });
const playOn = tool("play-on", "forward", letStand);
const goOnButton = h(
  "button.tool.wordy",
  { "data-action": "go-on", "data-main": true, onclick: goOn },
  TABLE.goOn,
);
const closingButtons = [0, 1].map((index) =>
  h("button.tool.wordy", { onclick: () => pressKey(turn()?.keys[index]) }),
);

export const promptElement = h("p.prompt");
export const toolsElement = h(
  "div.tools",
  {},
  last,
  undo,
  hint,
  takeBackButton,
  playOn,
  goOnButton,
  closingButtons,
);
export const finishButton = h(
  "button.button.finish",
  {
    "data-action": "finish",
    "aria-label": TABLE.finishHand,
    hidden: true,
    onclick: () => turn() && send({ do: "finish" }),
  },
  icon("finish"),
  TABLE.finish,
);

const [ribbonLabel, ribbonLeave] = [h("span"), h("span")];
export const ribbonButton = h(
  "button.ribbon",
  { "data-action": "exit", hidden: true, onclick: leave },
  ribbonLabel,
  " ",
  h("b", {}, ribbonLeave, icon("forward")),
);

function leave() {
  const command = state.sitting?.ribbon?.leave.command;
  if (!command) return;
  // The next lesson or puzzle has its own Skip in the same place.
  guardTaps(ribbonButton);
  send(/** @type {Command} */ (command), { sitting: null });
}

/** @param {TableView} table */
export function drawTools({ phase, lastTrick }) {
  const [now, doubt, { sitting, held }] = [turn(), cardInDoubt(), state];
  if (!sitting) return;
  const keys = now?.keys ?? [];
  const offered = !doubt && !held && !(state.resting && sitting.phase === "hand-over");
  const playing = offered && phase === "play";
  write(promptElement, doubt ? TABLE.areYouSure : state.doubted ? TABLE.tapAgain : (now?.prompt ?? ""));
  set(last, { hidden: !playing, "aria-disabled": String(!lastTrick) });
  set(undo, { hidden: !playing || !sitting.may.hint, "aria-disabled": String(!now || !sitting.may.undo) });
  set(hint, { hidden: !offered || !sitting.may.hint, "aria-disabled": String(!now) });
  for (const answer of [takeBackButton, playOn]) set(answer, { hidden: !doubt });
  set(goOnButton, { hidden: !held });
  for (const [index, button] of closingButtons.entries()) {
    const key = keys[index];
    set(button, { hidden: !key, "data-action": key?.command.do, "data-main": index === keys.length - 1 });
    write(button, key?.label ?? "");
  }
  set(finishButton, { hidden: !now || !sitting.may.finish });
  set(ribbonButton, { hidden: !sitting.ribbon });
  write(ribbonLabel, sitting.ribbon?.label ?? "");
  write(ribbonLeave, sitting.ribbon?.leave.label ?? "");
}

export function focusMainTool() {
  focus(toolsElement.querySelector("[data-main]:not([hidden])"));
}
