// Export and import of everything, as one file.

import { ask, run } from "../lib/commands.js";
import { fill, h } from "../lib/dom.js";
import { askFirst, closeSheets, openSheet } from "../lib/sheet.js";
import { sentence } from "../lib/words.js";
import { TRANSFER } from "../words/home.js";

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
      h("button.button", { "data-action": "export", onclick: download }, TRANSFER.exportIt),
      h("button.button", { "data-action": "import", onclick: () => picker.click() }, TRANSFER.importIt),
    ),
    picker,
    problem,
  ];
}

async function download() {
  const { name, text } = (await ask({ do: "export" })).answer;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: name }).click();
  // Safari reads the file only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {File} file
 * @returns {Promise<string | undefined>} why the file is refused, if it is
 */
async function offerImport(file) {
  if (file.size > LARGEST) return TRANSFER.tooLarge;
  const text = await file.text().catch(() => null);
  if (text === null) return TRANSFER.unreadable;
  const { answer, error } = await ask({ do: "import", text });
  if (error) return sentence(error);
  if (!answer.merge.length && !answer.replace.length) return TRANSFER.same;
  /** @param {string} mode */
  const apply = (mode) => async () => {
    closeSheets();
    const { answer } = await run({ do: "import", text, mode });
    if (!answer) return;
    const done = h(
      "button.button.primary",
      { "data-action": "done", onclick: () => closeSheets() },
      TRANSFER.ok,
    );
    openSheet(TRANSFER.done, "import", changes(answer.imported), done);
  };
  const replace = () =>
    askFirst(TRANSFER.sure.title, TRANSFER.sure.text, TRANSFER.sure.verb, apply("replace"));
  const differs = answer.merge.join() !== answer.replace.join();
  openSheet(
    TRANSFER.importIt,
    "import",
    h("p", {}, TRANSFER.about),
    answer.merge.length ? changes(answer.merge) : h("p.empty", {}, TRANSFER.nothing),
    answer.merge.length > 0 &&
      h("button.button.primary", { "data-action": "merge", onclick: apply("merge") }, TRANSFER.importIt),
    differs && [
      h("h3", {}, TRANSFER.exactly),
      changes(answer.replace),
      h("button.button", { "data-action": "replace", onclick: replace }, TRANSFER.replace),
    ],
  );
}

/** @param {string[]} lines */
function changes(lines) {
  return h(
    "ul.changes",
    {},
    lines.map((line) => h("li", {}, line)),
  );
}
