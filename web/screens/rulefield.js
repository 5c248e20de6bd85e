// One rule of the free-play form: its usual values side by side, and a field for any other number.
/** @import { RuleField } from "../types.js" */

import { h, set, write } from "../lib/dom.js";
import { choice } from "../lib/form.js";
import { announce } from "../lib/messages.js";
import { sentence } from "../lib/words.js";
import { FREE } from "../words/free.js";

/** In milliseconds. After this pause in typing, a good number is kept though the field has not been left. */
const TYPING_PAUSE = 700;

/**
 * @param {RuleField} field
 * @param {(value: string) => Promise<string | undefined>} choose resolves to the reason for a refusal
 */
export function ruleField({ rule, label, options, chosen, other }, choose) {
  const [mark, note, problem] = [h("small.mark"), h("small"), problemLine(rule)];
  const number = other && numberField(rule, other.label, problem, choose);
  const element = choice(rule, label, options, chosen, (value) => {
    number?.clear();
    choose(value);
  });
  const radios = [...element.querySelectorAll("input")];
  element.firstElementChild?.append(mark);
  if (number) element.lastElementChild?.append(number.input);
  element.append(note, problem);

  /** @param {RuleField} now */
  const draw = (now) => {
    set(element, { hidden: !now.applies, "data-changed": !!now.mark });
    for (const radio of radios) radio.checked = radio.value === now.chosen;
    write(mark, now.mark);
    if (now.note !== note.textContent && element.matches(":focus-within")) announce(now.note);
    write(note, now.note);
    if (!now.applies) number?.clear();
    number?.show(now.other?.value ?? "");
  };
  return { element, draw, number };
}

/** @param {string} name of the control whose problems it tells */
export function problemLine(name) {
  return h("p.problem", { id: `${name}-problem`, role: "alert" });
}

/**
 * @param {string} rule
 * @param {string} label
 * @param {HTMLElement} problem
 * @param {(value: string) => Promise<string | undefined>} choose
 */
function numberField(rule, label, problem, choose) {
  const input = /** @type {HTMLInputElement} */ (
    h("input.other", {
      type: "text",
      name: `${rule}-other`,
      inputmode: "numeric",
      autocomplete: "off",
      placeholder: FREE.other,
      "aria-label": label,
      "aria-describedby": problem.id,
    })
  );
  /** `unsettled` while the field holds text that Python has not accepted, which no reply may overwrite. */
  const typing = { unsettled: false, timer: 0, accepted: "" };

  /** @param {string} [refusal] */
  const complain = (refusal) => {
    set(input, { "aria-invalid": !!refusal && "true" });
    write(problem, refusal ? sentence(refusal) : "");
  };
  const clear = () => {
    clearTimeout(typing.timer);
    typing.unsettled = false;
    complain();
  };
  /** @param {string} value */
  const show = (value) => {
    typing.accepted = value;
    set(input, { "data-chosen": !!value });
    if (!typing.unsettled) input.value = value;
  };
  /** @param {boolean} finished whether the player has stopped, so that half a number is a wrong one */
  const submit = async (finished) => {
    clearTimeout(typing.timer);
    const typed = input.value;
    if (!typing.unsettled) return;
    const refusal = typed.trim() ? await choose(typed) : undefined;
    if (typed !== input.value || !typing.unsettled) return;
    if (finished || !refusal) complain(refusal);
    typing.unsettled = !finished || !!refusal;
    show(typing.accepted);
  };
  const oninput = () => {
    clearTimeout(typing.timer);
    Object.assign(typing, { unsettled: true, timer: setTimeout(submit, TYPING_PAUSE, false) });
  };
  set(input, { oninput, onchange: () => submit(true) });
  return { input, show, clear, finish: () => submit(true) };
}
