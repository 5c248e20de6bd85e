// Choosing a table for free play. Python sends the form anew after each change.
/** @import { Child } from "../lib/dom.js" */
/** @import { Commands, RuleField, TableForm } from "../types.js" */

import { ask, run } from "../lib/commands.js";
import { fill, focus, h, set } from "../lib/dom.js";
import { choice, dropdown, fold, textField } from "../lib/form.js";
import { shareButton, siteAddress } from "../lib/share.js";
import { openSheet } from "../lib/sheet.js";
import { sentence } from "../lib/words.js";
import { FREE } from "../words/home.js";

/** @typedef {(command: Commands["table-form" | "save-table" | "delete-table"]) => Promise<void>} Send */

/** @param {{fragment?: string}} from a link's, or nothing for the last table played */
export async function openFreePlay(from) {
  const page = h("div.table-form", {}, h("p.empty", {}, FREE.waiting));
  const problem = h("p.problem", { role: "alert" });
  const buttons = h("div.buttons");
  const sheet = openSheet(FREE.title, "free", page, problem, buttons);
  /** @param {Omit<Commands["free"], "do">} choices */
  const start = (choices) => () => {
    sheet.close();
    run({ do: "free", ...choices });
  };
  const latest = { form: Promise.resolve(/** @type {TableForm | null} */ (null)) };
  const deal = async () => start({ table: (await latest.form)?.table })();
  /** @type {Send} */
  const send = async (command) => {
    const [before, asked] = [latest.form, ask(command)];
    latest.form = asked.then(({ answer }) => answer ?? before);
    const { answer, error } = await asked;
    fill(problem, error && sentence(error));
    if (!answer) return problem.scrollIntoView({ block: "center" });
    const resume = h(
      "button.button.resume",
      { "data-action": "resume", onclick: start({}) },
      FREE.resume,
      h("small", {}, answer.underWay),
    );
    redraw(page, [answer.underWay && resume, ...controls(answer, send)]);
    if (!buttons.firstChild)
      fill(buttons, h("button.button.primary", { "data-action": "deal", onclick: deal }, FREE.deal));
  };
  await send({ do: "table-form", ...from });
  if (!(await latest.form)) {
    const why = problem.textContent;
    await send({ do: "table-form" });
    fill(problem, why).scrollIntoView({ block: "center" });
  }
}

/**
 * Keeps the open fold open, and the focus on its control.
 * @param {HTMLElement} page
 * @param {Child[]} children
 */
function redraw(page, children) {
  const open = [...page.querySelectorAll("details")].findIndex((each) => each.open);
  const name = page.contains(document.activeElement) && document.activeElement?.getAttribute("name");
  fill(page, children);
  if (open >= 0) set(page.querySelectorAll("details")[open], { open: true });
  const control = page.querySelector(`[name="${name}"]:is(select, :checked)`);
  if (control) focus(/** @type {HTMLElement} */ (control));
}

/**
 * @param {TableForm} form
 * @param {Send} send
 */
function controls(form, send) {
  const { table, named, levels, groups } = form;
  /** @param {object} changes */
  const change = (changes) => send({ do: "table-form", table: Object.assign(table, changes) });
  const chosen = named.findLastIndex((each) => each.chosen);
  /** @type {[string, string][]} */
  const tables = named.map(({ title }, index) => [String(index), title]);
  if (chosen < 0) tables.push([String(chosen), FREE.own]);
  /** @param {"rivals" | "ace"} seat */
  const player = (seat) =>
    dropdown(seat, FREE[seat], levels, String(table[seat]), (level) => change({ [seat]: Number(level) }));
  /** @param {RuleField} field */
  const rule = ({ rule, label, options, chosen, note }) => {
    const pick = (/** @type {string} */ value) => change({ rules: { ...table.rules, [rule]: value } });
    const field = choice(
      rule,
      label,
      options.map((it) => [it.value, it.label]),
      chosen,
      pick,
      note,
    );
    for (const [index, radio] of field.querySelectorAll("input").entries())
      radio.disabled = !options[index].allowed;
    return field;
  };
  return [
    set(
      dropdown("named", FREE.game, tables, String(chosen), (index) => change(named[Number(index)].table)),
      { translate: "no" },
    ),
    player("rivals"),
    player("ace"),
    ...groups.map((group) => fold(group, group.fields.map(rule))),
    fold(FREE.keep, keeping(form, named[chosen]?.saved ? named[chosen].title : "", send)),
  ];
}

/**
 * @param {TableForm} form
 * @param {string} saved this table's name, if it has one
 * @param {Send} send
 */
function keeping({ table, link }, saved, send) {
  const field = textField("title", FREE.name, { value: saved });
  const save = () => send({ do: "save-table", table, name: field.querySelector("input")?.value ?? "" });
  const remove = () => send({ do: "delete-table", table, name: saved });
  return [
    field,
    h(
      "div.buttons",
      {},
      saved && h("button.button", { "data-action": "delete", onclick: remove }, FREE.remove),
      h("button.button", { "data-action": "save", onclick: save }, FREE.save),
      shareButton(FREE.send, () => ({ text: FREE.invitation, url: `${siteAddress()}#${link}` })),
    ),
  ];
}
