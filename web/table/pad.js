// The panel that asks for anything but a card to play: a bid, whether to go blind, or a pass.
/** @import { Command, HintView, Question } from "../types.js" */
import { suitSign } from "../lib/art.js";
import { fill, focus, h, set, write } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { settings } from "../lib/preferences.js";
import { TABLE } from "../words/table.js";
import { state, turn } from "./state.js";

const [title, note, stakes] = [h("h2", { id: "pad-title" }), h("p.pad-note"), h("p.stakes")];
export const padKeys = h("div.keys", { "aria-labelledby": "pad-title" });
export const padElement = h("div.pad", { hidden: true }, h("div.pad-head", {}, title, note), stakes, padKeys);

/** @type {{question: Question | null, hint: HintView | null}} */
const drawn = { question: null, hint: null };

export function drawPad() {
  const question = turn()?.question ?? null;
  const { hint, picked, doubted } = state;
  set(padElement, { hidden: !question, "data-counting": !!hint?.count });
  if (!question) return padKeys.querySelector("[data-hinted]")?.removeAttribute("data-hinted");
  if (JSON.stringify(question) !== JSON.stringify(drawn.question)) build(question);
  if (question !== drawn.question || hint !== drawn.hint)
    fill(note, hint?.count ? count(hint.count) : question.note);
  if (hint?.count && hint !== drawn.hint) announce(TABLE.counted(hint.count));
  Object.assign(drawn, { question, hint });
  for (const [index, { command, allowed }] of question.keys.entries()) {
    set(padKeys.children[index], {
      disabled: !allowed || picked.length < question.cards,
      "data-hinted": hint?.key === (bidOf(command) ?? command.do),
      "data-doubted": !!doubted && bidOf(doubted) === bidOf(command),
    });
  }
}

/** @param {Command | null} command a blind target is a bid too */
export function bidOf(command) {
  if (command?.do === "blind") return command.target ?? undefined;
  return command?.do === "bid" ? command.bid : undefined;
}

/** @param {Question} question */
function build(question) {
  write(title, question.title);
  write(set(stakes, { hidden: !question.stakes }), question.stakes ?? "");
  const keys = question.keys.map(({ command, label, gamble, sum }, index) =>
    h(
      "button.key",
      {
        value: index,
        "data-bid": bidOf(command),
        "data-action": bidOf(command) === undefined && command.do,
        "data-gamble": gamble !== null,
        "data-sum": !!sum,
        "data-main": question.main === index,
      },
      label,
      (gamble || sum) && [" ", h("small", {}, gamble || sum)],
    ),
  );
  fill(padKeys, keys);
}

/** @param {NonNullable<HintView["count"]>} count */
function count({ suits, total, nil }) {
  const worths = [...settings.suitOrder].map((suit) => h("span", {}, suitSign(suit), suits[suit]));
  return [...worths, h("b", {}, TABLE.total(total)), nil && h("span", {}, nil)];
}

/** Not on a gamble, which is the worst key to press by mistake, unless there is no other. */
export function focusPad() {
  const keys = [
    "[data-doubted]",
    "[data-main]:enabled",
    "[data-sum]",
    ":enabled:not([data-gamble])",
    ":enabled",
  ];
  focus(keys.map((which) => padKeys.querySelector(which)).find(Boolean));
}
