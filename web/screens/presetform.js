// The controls of free play. They are built once and redrawn in place, so no tap, focus or typing is lost.
/** @import { Command, PresetForm, RuleGroup } from "../types.js" */
import { fill, h, set, write } from "../lib/dom.js";
import { dropdown, fold, textField } from "../lib/form.js";
import { shareButton, siteAddress } from "../lib/share.js";
import { sentence } from "../lib/words.js";
import { FREE } from "../words/free.js";
import { problemLine, ruleField } from "./rulefield.js";

/** @typedef {(command: Command) => Promise<string | undefined>} Send resolves to the reason for a refusal */

/**
 * @param {PresetForm} first
 * @param {Send} send
 * @param {() => void} resume returns to the free match under way
 */
export function presetForm(first, send, resume) {
  const groups = first.groups.map((group) => ruleGroup(group, send));
  const numbers = groups.flatMap(({ fields }) => fields.flatMap(({ number }) => number ?? []));
  const kept = keeping(first, send);
  const forgetTyping = () => {
    for (const field of [kept, ...numbers]) field.clear();
  };
  /** @type {Send} */
  const pick = (command) => {
    forgetTyping();
    return send(command);
  };
  const levels = /** @type {const} */ (["rivals", "ace"]).map((seat) => level(seat, first, send));
  const parts = [picker(pick), differences(pick), ...levels, ...groups, kept];
  const resumeButton = h("button.button.resume", { "data-action": "resume", onclick: resume }, FREE.resume);
  resumeButton.append(h("small", {}, first.underWay));
  return {
    element: h("div.preset-form", {}, first.underWay && resumeButton, ...parts.map((part) => part.element)),
    /** @param {PresetForm} form */
    draw(form) {
      for (const part of parts) part.draw(form);
    },
    forgetTyping,
    finishTyping: () => Promise.all(numbers.map((number) => number.finish())),
    /** Returns whether there is one. */
    showWrongNumber() {
      const wrong = numbers.find(({ input }) => input.hasAttribute("aria-invalid"))?.input;
      wrong?.closest("details")?.setAttribute("open", "");
      wrong?.focus();
      return !!wrong;
    },
  };
}

/** @param {HTMLElement} field */
const selectIn = (field) => /** @type {HTMLSelectElement} */ (field.querySelector("select"));

/**
 * @param {PresetForm} form
 * @returns {Command} the one that picks its game, or its saved preset, afresh
 */
const picking = ({ game, opened }) =>
  opened ? { do: "pick-preset", name: opened } : { do: "pick-game", game };

/** @param {Iterable<HTMLOptionElement>} options */
const valuesOf = (options) => [...options].map(({ value }) => value).join();

/** @param {Send} pick */
function picker(pick) {
  // An option's value is its command, so a saved preset can bear a game's name.
  const element = dropdown("named", FREE.game, [], "", (command) => pick(JSON.parse(command)));
  const select = selectIn(element);
  /** @type {(command: Command, text: string) => HTMLOptionElement} */
  const option = (command, text) => new Option(text, JSON.stringify(command));
  /** @param {PresetForm} form */
  const draw = (form) => {
    const games = form.games.map(([game, title]) => option({ do: "pick-game", game }, title));
    const saved = form.saved.map((name) => option({ do: "pick-preset", name }, name));
    const group = saved.length > 0 && h("optgroup", { label: FREE.saved, translate: "no" }, saved);
    // Filled afresh, the list would be read out whole in place of the choice.
    if (valuesOf([...games, ...saved]) !== valuesOf(select.options)) fill(select, games, group);
    select.value = JSON.stringify(picking(form));
  };
  return { element, draw };
}

/** @param {Send} pick */
function differences(pick) {
  const [title, list] = [h("b"), h("ul")];
  const reset = h("button.button", { "data-action": "reset", "data-destroys": true }, FREE.reset);
  const element = h("div.differences", {}, h("div", {}, title, list), reset);
  /** @param {PresetForm} form */
  const draw = (form) => {
    set(element, { hidden: !form.differences });
    write(title, form.differences?.title ?? "");
    fill(
      list,
      form.differences?.lines.map((line) => h("li", {}, line)),
    );
    set(reset, { hidden: !form.mayReset }).onclick = () => pick(picking(form));
  };
  return { element, draw };
}

/**
 * @param {"rivals" | "ace"} seat
 * @param {PresetForm} first
 * @param {Send} send
 */
function level(seat, first, send) {
  const choose = (/** @type {string} */ chosen) => send({ do: "choose-levels", [seat]: Number(chosen) });
  const element = dropdown(seat, FREE[seat], first.levels, "", choose);
  /** @param {PresetForm} form */
  const draw = ({ preset }) => {
    selectIn(element).value = String(preset[seat]);
  };
  return { element, draw };
}

/**
 * @param {RuleGroup} first
 * @param {Send} send
 */
function ruleGroup(first, send) {
  const fields = first.fields.map((field) =>
    ruleField(field, (value) => send({ do: "choose-rule", rule: field.rule, value })),
  );
  const element = fold(
    first,
    fields.map((field) => field.element),
  );
  /** @param {PresetForm} form */
  const draw = ({ groups }) => {
    const group = groups.find(({ title }) => title === first.title) ?? first;
    set(element, { "data-changed": group.fields.some(({ mark }) => mark) });
    write(/** @type {Element} */ (element.querySelector("summary small")), group.note);
    for (const [index, field] of fields.entries()) field.draw(group.fields[index]);
  };
  return { element, draw, fields };
}

/**
 * Saving, deleting and sending. Delete always has its place, so nothing slides under a finger.
 * @param {PresetForm} first
 * @param {Send} send
 */
function keeping(first, send) {
  const shown = { form: first, typing: false };
  const [note, problem] = [h("small", { role: "status", translate: "no" }), problemLine("title")];
  /** @param {Command} command */
  const attempt = async (command) => {
    const refusal = await send(command);
    write(problem, refusal ? sentence(refusal) : "");
  };
  const oninput = () => {
    shown.typing = true;
    attempt({ do: "name-preset", name: input.value });
  };
  const save = () => attempt({ do: "save-preset", name: input.value });
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && save();
  const field = textField("title", FREE.name, { oninput, onkeydown, "aria-describedby": problem.id });
  const input = /** @type {HTMLInputElement} */ (field.querySelector("input"));
  // A disabled button would drop the focus.
  const onclick = () => shown.form.opened && attempt({ do: "delete-preset", name: shown.form.opened });
  const remove = h("button.button", { "data-action": "delete", "data-destroys": true, onclick }, FREE.remove);
  const buttons = h(
    "div.buttons",
    {},
    remove,
    h("button.button", { "data-action": "save", onclick: save }, FREE.save),
    shareButton(FREE.send, () => ({ text: FREE.invitation, url: `${siteAddress()}#${shown.form.link}` })),
  );
  return {
    element: fold(FREE.keep, [field, h("div.name-note", {}, problem, note), buttons]),
    /** @param {PresetForm} form */
    draw(form) {
      shown.form = form;
      if (!shown.typing) input.value = form.name;
      write(note, form.nameNote);
      set(remove, { "aria-disabled": String(!form.opened) });
    },
    clear() {
      shown.typing = false;
      write(problem, "");
    },
  };
}
