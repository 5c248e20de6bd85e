// One game's ladder, and the way to skip ahead on it.
/** @import { LadderView, Level, Tier } from "../types.js" */
import { icon, suitSign } from "../lib/art.js";
import { run } from "../lib/commands.js";
import { h } from "../lib/dom.js";
import { dropdown } from "../lib/form.js";
import { openSheet } from "../lib/sheet.js";
import { HOME, SKIP } from "../words/home.js";

const MARKS = { locked: "lock", won: "check", star: "star" };

/**
 * @param {Tier[]} tiers
 * @param {LadderView} ladder
 */
export function ladderOf(tiers, ladder) {
  const locked = tiers
    .flatMap(({ levels }) => levels)
    .filter(({ level }) => ladder.states[level - 1] === "locked");
  const rows = tiers.map(({ name, levels }) =>
    h(
      "div.tier",
      { role: "group", "aria-label": name },
      h("h2", {}, name),
      levels.map((level) => rung(level, ladder)),
    ),
  );
  return [
    locked.length > 0 &&
      h(
        "button.skip",
        { "data-action": "skip", onclick: () => offerSkip(locked, ladder.game) },
        SKIP.title,
        icon("forward"),
      ),
    h("nav.ladder", { "aria-label": HOME.levels }, rows),
  ];
}

/**
 * @param {Level} rung
 * @param {LadderView} ladder
 */
function rung({ level, name, expert }, { game, states, next }) {
  const state = states[level - 1];
  const tile = h(
    `button.tile.${state}`,
    {
      [expert ? "data-expert" : "data-level"]: expert || level,
      "aria-label": `${name}, ${HOME.states[state]}`,
      "aria-current": level === next.level && "step",
      disabled: state === "locked",
      onclick: () => run({ do: "start", game, level }),
    },
    expert ? [icon("crown"), h("small", {}, name)] : h("b", {}, level),
    state === "open" ? !expert && suitSign("S") : (!expert || state !== "locked") && icon(MARKS[state]),
  );
  return h(`div.rung.${state === "locked" ? "ahead" : "reached"}`, {}, tile);
}

/**
 * @param {Level[]} locked
 * @param {string} game
 */
function offerSkip(locked, game) {
  const command = {
    do: /** @type {const} */ ("start"),
    game,
    challenge: true,
    level: locked[locked.length >> 1].level,
  };
  const onclick = () => {
    sheet.close();
    run(command);
  };
  const sheet = openSheet(
    SKIP.title,
    "question",
    h("p", {}, SKIP.text),
    dropdown(
      "level",
      SKIP.level,
      locked.map(({ level, name }) => [String(level), name]),
      String(command.level),
      (level) => {
        command.level = Number(level);
      },
    ),
    h("div.buttons", {}, h("button.button.primary", { "data-action": "challenge", onclick }, SKIP.verb)),
  );
}
