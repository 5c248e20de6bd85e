// A position that a friend sent.
import { dropFragment } from "../../lib/back.js";
import { ask } from "../../lib/commands.js";
import { notify } from "../../lib/messages.js";
import { askFirst, closeSheets } from "../../lib/sheet.js";
import { sentence } from "../../lib/words.js";
import { allSaved } from "../../platform/saves.js";
import { SETUP } from "../../words/setup.js";
import { openSetup } from "./sheet.js";

/** @param {string} fragment */
export async function openPosition(fragment, replace = false) {
  const { answer, error } = await ask({ do: "setup-link", fragment, replace });
  // While storage is full, the address is the only place that holds the position.
  if (!answer?.opened || allSaved()) dropFragment();
  if (!answer) return notify(sentence(error ?? ""));
  closeSheets();
  if (answer.opened) return openSetup();
  const { title, text, verb } = SETUP.replace;
  askFirst(title, text, verb, () => openPosition(fragment, true));
}
