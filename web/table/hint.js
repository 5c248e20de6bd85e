// A hint marks a move, and never makes it.
/** @import { HintView } from "../types.js" */

import { ask } from "../lib/commands.js";
import { focus } from "../lib/dom.js";
import { announce, notify } from "../lib/messages.js";
import { sentence } from "../lib/words.js";
import { say } from "./speech.js";
import { change, state } from "./state.js";

export async function showHint() {
  const { game } = state;
  const reply = await ask({ do: "hint" });
  if (reply.error) return notify(sentence(reply.error));
  if (state.game !== game || !state.resting) return;
  /** @type {HintView} */
  const hint = reply.answer;
  announce(hint.announcement);
  say(hint.reason, "hint", hint.forfeit);
  await change({ hint });
  focus(document.querySelector("[data-hinted]"));
}
