// One fold of the form. Its controls are made once and then kept up to date, so that typing is never cut off.
/** @import { Command, Face, SetupControl, SetupProblem, SetupSection } from "../../types.js" */
import { suitSign } from "../../lib/art.js";
import { fill, h, set, write } from "../../lib/dom.js";
import { dropdown, fold, textField } from "../../lib/form.js";
import { SETUP } from "../../words/setup.js";
import { rankLabel } from "../tracker.js";
import { arrange } from "./arrange.js";
import { cardPicker } from "./picker.js";

/** @typedef {Extract<Command, {do: `setup${string}`}>} SetupCommand */
/** @typedef {Exclude<SetupCommand, {do: "setup-link" | "setup-play"}>} Edit */
/** @typedef {(command: Edit, typing?: boolean) => Promise<void>} Send */
/** @typedef {(words: typeof SETUP.remove & {text: string}, act: "setup-remove" | "setup-clear") => void} Sure */

/**
 * @param {SetupSection} first
 * @param {Send} send
 * @param {Sure} sure
 */
export function section({ name, title, example }, send, sure) {
  const element = set(fold({ title, note: " " }, []), { "data-section": name });
  const [note, body] = /** @type {HTMLElement[]} */ ([
    element.querySelector("small"),
    element.lastElementChild,
  ]);
  const prompt = h("p.setup-prompt");
  const problem = h("p.problem", { id: `setup-problem-${name}` });
  const controls = h("div.setup-controls");
  const entry = /** @type {Extract<Edit, {do: "setup-tap"}>["name"]} */ (name);
  const picker = cardPicker(
    name,
    (card) => send({ do: "setup-tap", name: entry, card }),
    (several) =>
      several ? sure({ ...SETUP.remove, text: `${several}.` }, "setup-remove") : send({ do: "setup-remove" }),
  );
  const box = h("textarea.copy", {
    name,
    rows: 2,
    placeholder: example,
    translate: "no",
    spellcheck: "false",
    autocorrect: "off",
    autocapitalize: "characters",
    "aria-describedby": problem.id,
    ...typing(name, send),
  });
  const typed = h("label.setup-typed", {}, h("small", {}, SETUP.type), box);
  /** @type {Map<string, HTMLElement>} */
  const made = new Map();

  /** @param {SetupControl} control */
  function drawn(control) {
    const field = made.get(control.name) ?? newControl(control, send);
    made.set(control.name, field);
    return drawControl(field, control);
  }

  /**
   * @param {SetupSection} shown
   * @param {SetupProblem | null} own the form's problem, if it lies here
   */
  function draw(shown, own) {
    const refusal = own?.refused ? own.text : "";
    const summary = shown.cards.length ? holding(shown.cards) : shown.note;
    fill(note, h("span.setup-note", {}, summary), refusal && h("span.problem", {}, refusal));
    write(prompt, shown.prompt);
    write(problem, own && (own.refused || !shown.picker) ? own.text : "");
    set(problem, { "data-missing": !own?.refused });
    arrange(controls, shown.controls.map(drawn));
    if (shown.picker) picker.draw(shown.picker);
    show(set(box, { "aria-invalid": refusal && "true" }), shown.typed ?? "");
    const parts = [
      !!shown.prompt && prompt,
      !!shown.controls.length && controls,
      shown.picker && picker.element,
    ];
    arrange(body, [...parts, problem, shown.typed !== null && typed]);
  }

  return { element, problem, draw };
}

/** @type {WeakMap<Element, number>} the letters typed in each field that Python has yet to answer */
const unanswered = new WeakMap();

/**
 * Each letter is sent, so that a reload keeps it.
 * @param {string} name
 * @param {Send} send
 */
function typing(name, send) {
  /** @param {{type: string, target: HTMLInputElement}} event */
  const typed = async ({ type, target }) => {
    unanswered.set(target, (unanswered.get(target) ?? 0) + 1);
    await send({ do: "setup-enter", name, value: target.value }, type === "input");
    unanswered.set(target, (unanswered.get(target) ?? 1) - 1);
  };
  return { oninput: typed, onchange: typed };
}

/**
 * @param {Element} field
 * @param {string} value Python's, which must not overwrite newer typing
 */
function show(field, value) {
  const input = /** @type {HTMLInputElement} */ (field);
  if (!unanswered.get(field) && input.value !== value) input.value = value;
}

/**
 * @param {SetupControl} control
 * @param {Send} send
 */
function newControl({ name, label, options }, send) {
  if (!options) return textField(name, label, { placeholder: "0", ...typing(name, send) });
  return dropdown(name, label, [], "", (value) => send({ do: "setup-enter", name, value }));
}

/**
 * @param {HTMLElement} field
 * @param {SetupControl} control
 */
function drawControl(field, { label, value, options }) {
  const [caption, input] = [field.firstChild, /** @type {HTMLElement} */ (field.lastChild)];
  if (caption && caption.textContent !== label) caption.textContent = label;
  if (options && input.dataset.options !== String(options)) {
    input.dataset.options = String(options);
    fill(
      input,
      options.map(([option, text]) => h("option", { value: option }, text)),
    );
  }
  show(input, value);
  return field;
}

/** @param {Face[]} cards suit by suit */
function holding(cards) {
  return [...new Set(cards.map(({ suit }) => suit))].map((suit) => {
    const ranks = cards.filter((card) => card.suit === suit).flatMap((card) => [" ", ...rankLabel(card)]);
    return h("span", {}, suitSign(suit), ranks);
  });
}
