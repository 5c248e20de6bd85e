// Export and import of everything, as one file.
/** @import { ImportEffect, ImportPreview } from "../types.js" */

import { ask, run } from "../lib/commands.js";
import { fill, h, set } from "../lib/dom.js";
import { exportProgress } from "../lib/export.js";
import { askFirst, closeSheets, openSheet } from "../lib/sheet.js";
import { sentence } from "../lib/words.js";
import { allSaved } from "../platform/saves.js";
import { TRANSFER } from "../words/transfer.js";
import { commonHandsQuestion } from "./commonhands.js";

/** Checked here as well as in Python, so that a huge file is never read. */
const LARGEST = 5_000_000;

export function transferButtons() {
  const problem = h("p.problem", { role: "alert" });
  const picker = /** @type {HTMLInputElement} */ (
    h("input", { type: "file", accept: ".json,.txt,application/json,text/plain", hidden: true })
  );
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) fill(problem, await offerImport(file)).scrollIntoView();
    picker.value = "";
  });
  return [
    h(
      "div.buttons",
      {},
      h("button.button", { "data-action": "export", onclick: exportProgress }, TRANSFER.exportIt),
      h("button.button", { "data-action": "import", onclick: () => picker.click() }, TRANSFER.importIt),
    ),
    picker,
    problem,
  ];
}

/**
 * @param {File} file
 * @returns {Promise<string | undefined>} why the file is refused, if it is
 */
async function offerImport(file) {
  if (file.size > LARGEST) return TRANSFER.tooLarge;
  const text = await file.text().catch(() => null);
  if (text === null) return TRANSFER.unreadable;
  const { answer, error } = await ask({ do: "preview-import", text });
  if (!answer) return sentence(error ?? "");
  if (!lines(answer.merge).length && !lines(answer.replace).length) return TRANSFER.same;
  showPreview(text, answer);
}

/**
 * @param {string} text the file's
 * @param {ImportPreview} preview
 */
function showPreview(text, { merge, replace, questions }) {
  /** @type {Record<string, number>} */
  const shared = {};
  const [about, effect] = [h("p"), h("div.effect")];
  const onclick = () => importFile(text, "merge", shared);
  const go = h("button.button.primary", { "data-action": "merge", onclick }, TRANSFER.importIt);
  /** @param {ImportEffect} merging */
  const show = (merging) => {
    const unanswered = questions.some(({ pair }) => !(pair in shared));
    fill(about, merging.losses.length ? TRANSFER.lossy : TRANSFER.lossless);
    const listed = merging.changes.length
      ? effectOf(merging, TRANSFER.willGo)
      : h("p.empty", {}, TRANSFER.nothing);
    fill(effect, !unanswered && listed);
    set(go, { disabled: unanswered });
  };
  /** @param {Record<string, number>} answer */
  const answered = async (answer) => {
    const preview = (await ask({ do: "preview-import", text, shared: Object.assign(shared, answer) })).answer;
    if (preview) show(preview.merge);
  };
  const { sure } = TRANSFER;
  const replaceAll = () => askFirst(sure.title, sure.text, sure.verb, () => importFile(text, "replace"));
  show(merge);
  openSheet(
    TRANSFER.importIt,
    "import",
    about,
    questions.flatMap((question) => commonHandsQuestion(question, answered)),
    effect,
    merge.changes.length > 0 && go,
    lines(merge).join() !== lines(replace).join() && [
      h("h3", {}, TRANSFER.exactly),
      list(lines(replace)),
      h(
        "button.button",
        { "data-action": "replace", "data-destroys": true, onclick: replaceAll },
        TRANSFER.replace,
      ),
    ],
  );
}

/**
 * @param {string} text
 * @param {"merge" | "replace"} mode
 * @param {Record<string, number>} [shared]
 */
async function importFile(text, mode, shared) {
  closeSheets();
  const { answer } = await run({ do: "import", text, mode, shared });
  if (!answer) return;
  const ok = h("button.button.primary", { "data-action": "done", onclick: () => closeSheets() }, TRANSFER.ok);
  if (allSaved()) openSheet(TRANSFER.done, "import", effectOf(answer, TRANSFER.went), ok);
  else openSheet(TRANSFER.unsaved.title, "import", h("p", {}, TRANSFER.unsaved.text), ok);
}

/**
 * @param {ImportEffect} effect
 * @param {string} heading over its losses
 */
function effectOf({ changes, losses }, heading) {
  return [list(changes), ...(losses.length ? [h("h3", {}, heading), list(losses)] : [])];
}

/** @param {ImportEffect} effect */
function lines({ changes, losses }) {
  return [...changes, ...losses];
}

/** @param {string[]} lines */
function list(lines) {
  return h(
    "ul.changes",
    {},
    lines.map((line) => h("li", {}, line)),
  );
}
