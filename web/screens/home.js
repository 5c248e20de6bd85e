// Home: the ladder, and the next thing to play.
/** @import { HomeView, Level } from "../types.js" */
import { icon, portrait, roundButton, suitSign } from "../lib/art.js";
import { byId, fill, focus, h } from "../lib/dom.js";
import { toggle } from "../lib/form.js";
import { run } from "../lib/link.js";
import { changeSetting, settings } from "../lib/preferences.js";
import { openFreePlay } from "./free.js";
import { openHelp } from "./help.js";
import { openSettings } from "./settings.js";
import { openStats } from "./stats.js";

const MARKS = { locked: "lock", won: "check", star: "star" };
const STATES = { locked: "locked", open: "open", won: "won", star: "won with a star" };

/** @param {HomeView} view */
export function drawHome(view) {
  const play = h(
    "button.button.primary.play",
    { "data-action": "play", onclick: () => run({ do: "start", level: view.next.level }) },
    h("strong", {}, view.next.title),
    h("span", {}, view.next.note),
  );
  const redraw = () => run({ do: "home" });
  fill(
    byId("home"),
    h(
      "div.masthead",
      {},
      roundButton("help", "Help", {
        "data-action": "help",
        onclick: () => openHelp(view.rules),
      }),
      h("h1", {}, "Spades"),
      roundButton("settings", "Settings", { "data-action": "settings", onclick: () => openSettings(redraw) }),
    ),
    h("div.cast", {}, [1, 2, 3].map(portrait)),
    h(
      "nav.ladder",
      { "aria-label": "Levels" },
      view.tiers.map(({ name, levels }) =>
        h(
          "div.tier",
          { role: "group", "aria-label": name },
          h("h2", {}, name),
          levels.map((level) => rung(level, level.level === view.next.level)),
        ),
      ),
    ),
    h("div.start", {}, play, view.aceIsCareless && carefulAce(), otherWays(view)),
  );
  if (!document.querySelector("dialog[open]")) focus(play);
}

/**
 * @param {Level} rung
 * @param {boolean} next
 */
function rung({ level, name, expert, state }, next) {
  const tile = h(
    `button.tile.${state}`,
    {
      [expert ? "data-expert" : "data-level"]: expert || level,
      "aria-label": `${name}, ${STATES[state]}`,
      "aria-current": next && "step",
      disabled: state === "locked",
      onclick: () => run({ do: "start", level }),
    },
    expert ? [icon("crown"), h("small", {}, name)] : h("b", {}, level),
    state === "open" ? !expert && suitSign("S") : (!expert || state !== "locked") && icon(MARKS[state]),
  );
  return h(`div.rung.${state === "locked" ? "ahead" : "reached"}`, {}, tile);
}

function carefulAce() {
  const note = "Without it, Ace is careless on low levels too.";
  return toggle(
    "carefulAce",
    "Careful Ace",
    settings.carefulAce,
    (on) => changeSetting("carefulAce", on),
    note,
  );
}

/** @param {HomeView} view */
function otherWays(view) {
  const { done, streak } = view.daily;
  /**
   * @param {string} action
   * @param {string} picture
   * @param {(Node | string | false)[]} label
   * @param {() => void} onclick
   */
  const way = (action, picture, label, onclick) =>
    h("button", { "data-action": action, onclick }, icon(picture), label);
  const days = streak > 0 && h("b", { role: "img", "aria-label": `${streak} in a row` }, streak);
  return h(
    "div.ways",
    {},
    way("daily", done ? "check" : "daily", ["Daily", days], () => run({ do: "daily" })),
    way("free", "cards", ["Free play"], () => openFreePlay(view)),
    way("stats", "stats", ["Stats"], openStats),
  );
}
