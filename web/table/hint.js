// A hint marks a move, and never makes it.

import { ask } from "../lib/commands.js";
import { focus } from "../lib/dom.js";
import { announce, notify } from "../lib/messages.js";
import { sentence } from "../lib/words.js";
import { say } from "./speech.js";
import { change, state } from "./state.js";

export async function showHint() {
  const { sitting } = state;
  const { answer: hint, error = "" } = await ask({ do: "hint" });
  if (!hint) return notify(sentence(error));
  if (state.sitting !== sitting || !state.resting) return;
  announce(hint.announcement);
  say(hint.reason, "hint", hint.forfeit);
  await change({ hint });
  focus(document.querySelector("[data-hinted]"));
}
