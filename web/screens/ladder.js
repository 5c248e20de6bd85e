// One game's ladder, and the way to skip ahead on it.
/** @import { LadderView, Level, Tier } from "../types.js" */
import { icon, suitSign } from "../lib/art.js";
import { run } from "../lib/commands.js";
import { h } from "../lib/dom.js";
import { dropdown, settingSwitch } from "../lib/form.js";
import { openSheet } from "../lib/sheet.js";
import { LADDER, SKIP } from "../words/home.js";

const MARKS = { locked: "lock", won: "check", star: "star" };

/**
 * It unfolds as the player climbs: a tier that has been reached is a row of tiles, and the rest is a trail of dots.
 * @param {Tier[]} tiers
 * @param {LadderView} ladder
 */
export function ladderOf(tiers, ladder) {
  const isLocked = (/** @type {Level} */ { level }) => ladder.states[level - 1] === "locked";
  const levels = tiers.flatMap((tier) => tier.levels);
  const locked = levels.filter(isLocked);
  const reached = tiers.filter((tier) => !tier.levels.every(isLocked));
  const ahead = tiers.slice(reached.length).flatMap((tier) => tier.levels);
  const skip = { "data-action": "skip", onclick: () => offerSkip(locked, ladder.game) };
  const hasProgress = !isLocked(levels[1]);
  return h(
    "section.climb",
    { "aria-label": LADDER.title },
    h(
      "header",
      {},
      h("h2", {}, LADDER.title),
      locked.length > 0 && h("button.skip", skip, SKIP.title, icon("forward")),
    ),
    hasProgress
      ? h(
          "div.ladder",
          {},
          reached.map((tier) => row(tier, ladder)),
          ahead.length > 0 && trail(ahead),
        )
      : [
          h("div.first-rung", {}, tile(levels[0], ladder), trail(locked)),
          h("small", {}, LADDER.howToClimb(levels.filter(({ expert }) => !expert).length)),
        ],
    ladder.aceIsCareless && settingSwitch("carefulAce", LADDER.carefulAce),
  );
}

/**
 * @param {Tier} tier
 * @param {LadderView} ladder
 */
function row({ name, levels }, ladder) {
  const rungs = levels.map((level) =>
    h(ladder.states[level.level - 1] === "locked" ? "div.rung.ahead" : "div.rung", {}, tile(level, ladder)),
  );
  return h("div.tier", {}, h("h3", {}, name), rungs);
}

/**
 * Each dot is a disabled button, as programs are promised. A listener is spared them, and has Skip ahead.
 * @param {Level[]} levels
 */
function trail(levels) {
  const dots = levels.map((level) =>
    h("button", { ...marked(level), disabled: true }, level.expert && icon("crown")),
  );
  return h("div.trail", { "aria-hidden": "true" }, dots);
}

/** @param {Level} level */
const marked = ({ level, expert }) => (expert ? { "data-expert": true } : { "data-level": level });

/**
 * @param {Level} rung
 * @param {LadderView} ladder
 */
function tile(rung, { game, states, next }) {
  const { level, name, expert } = rung;
  const state = states[level - 1];
  return h(
    `button.tile.${state}`,
    {
      ...marked(rung),
      "aria-label": `${name}, ${LADDER.states[state]}`,
      "aria-current": level === next.level && "step",
      disabled: state === "locked",
      onclick: () => run({ do: "start", game, level }),
    },
    expert ? [icon("crown"), h("small", {}, name)] : h("b", {}, level),
    state === "open" ? !expert && suitSign("S") : (!expert || state !== "locked") && icon(MARKS[state]),
  );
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
