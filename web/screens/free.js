// The free-play sheet. Python keeps the draft: each change is sent at once, and its answer is drawn in place.
/** @import { Command, PresetForm, Undo } from "../types.js" */
import { dropFragment } from "../lib/back.js";
import { ask, run } from "../lib/commands.js";
import { fill, focus, h, write } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { loadStyles } from "../lib/styles.js";
import { guardTaps } from "../lib/taps.js";
import { sentence } from "../lib/words.js";
import { allSaved } from "../platform/saves.js";
import { FREE } from "../words/free.js";
import { presetForm } from "./presetform.js";
import { problemLine } from "./rulefield.js";

/** @param {{fragment?: string}} from a link's, or nothing for the form as it was left */
export async function openFreePlay({ fragment }) {
  const styled = loadStyles("free");
  const linked = fragment ? await ask({ do: "preset-form", fragment }) : null;
  // While storage is full, the address is the only place that holds the table.
  if (linked && (linked.error || allSaved())) dropFragment();
  const sheet = openSheet(FREE.title, "free", h("p.empty", {}, FREE.waiting));
  const first = linked?.answer ?? (await ask({ do: "preset-form" })).answer;
  await styled;
  if (first) furnish(sheet, first, linked?.error);
}

/**
 * @param {HTMLDialogElement} sheet
 * @param {PresetForm} first
 * @param {string} [badLink] why the link that led here could not be read
 */
function furnish(sheet, first, badLink) {
  const body = /** @type {HTMLElement} */ (sheet.querySelector(".sheet-body"));
  const [problem, undoLine] = [problemLine("deal"), h("div.undo", { role: "status" })];
  const form = presetForm(first, send, () => start({ do: "free" }));

  /** @param {Command} command */
  async function send(command) {
    const { answer, error } = await ask(command);
    if (!error) keepingPlace(body, () => draw(/** @type {PresetForm} */ (answer)));
    return error;
  }

  /** @param {PresetForm} now */
  function draw(now) {
    form.draw(now);
    write(problem, "");
    fill(undoLine, now.undo && undoOffer(now.undo));
    if (now.undo) guardTaps(undoLine);
  }

  /** @param {Undo} undo */
  function undoOffer({ text, draft, deleted }) {
    const onclick = async () => {
      form.forgetTyping();
      focus(body);
      complain(await send({ do: "restore-preset", draft, deleted }));
    };
    return [
      fill(h("p", { translate: "no" }), text),
      h("button.button", { "data-action": "restore", onclick }, FREE.undo),
    ];
  }

  /** @param {string} [refusal] */
  function complain(refusal) {
    write(problem, refusal ? sentence(refusal) : "");
  }

  /** @param {Command} command */
  function start(command) {
    // The second half of a double tap finds the sheet closed.
    if (!sheet.open) return;
    sheet.close();
    run(command);
  }

  async function deal() {
    await form.finishTyping();
    if (form.showWrongNumber()) return;
    const { answer, error } = await ask({ do: "check-preset" });
    if (answer) start({ do: "free", preset: answer.preset });
    else complain(error);
  }

  const dealButton = h("button.button.primary", { "data-action": "deal", onclick: deal }, FREE.deal);
  fill(body, form.element, h("div.foot", {}, undoLine, problem, dealButton));
  sheet.addEventListener("close", form.finishTyping);
  draw(first);
  complain(badLink);
}

/**
 * The list of differences grows above the rule being changed, which must stay under the finger.
 * Safari would not see to that by itself.
 * @param {HTMLElement} scroller
 * @param {() => void} redraw
 */
function keepingPlace(scroller, redraw) {
  const anchor = scroller.querySelector("details[open]");
  const before = anchor?.getBoundingClientRect().top ?? 0;
  redraw();
  scroller.scrollTop += (anchor?.getBoundingClientRect().top ?? 0) - before;
}
