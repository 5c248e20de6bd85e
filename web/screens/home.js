// Home: the choice of game, its ladder, and the next thing to play.
/** @import { HomeView, LadderView } from "../types.js" */
import { address } from "../lib/address.js";
import { icon, roundButton } from "../lib/art.js";
import { spendGame } from "../lib/back.js";
import { run } from "../lib/commands.js";
import { byId, fill, focus, h } from "../lib/dom.js";
import { settingSwitch } from "../lib/form.js";
import { changeSetting, settings } from "../lib/preferences.js";
import { whenLoaded } from "../lib/sheet.js";
import { HOME } from "../words/home.js";
import { ladderOf } from "./ladder.js";

/** @param {HomeView} view */
export function drawHome(view) {
  const named = (/** @type {string | null} */ name) => view.ladders.find(({ game }) => game === name);
  const shown = { ladder: named(address.game) ?? named(settings.game) ?? view.ladders[0] };
  const [climb, start] = [h("div.climb"), h("div.start")];
  /** @param {LadderView} ladder */
  const show = (ladder) => {
    shown.ladder = ladder;
    fill(climb, ladderOf(view.tiers, ladder));
    fill(
      start,
      offer(view),
      playButton(ladder),
      ladder.aceIsCareless && settingSwitch("carefulAce", HOME.carefulAce),
      otherWays(view),
    );
  };
  const games = gameChoice(view.ladders, shown.ladder, show);
  show(shown.ladder);
  const redraw = () => run({ do: "home" });
  fill(
    byId("home"),
    h(
      "div.masthead",
      {},
      roundButton("help", HOME.help, {
        "data-action": "help",
        onclick: () => whenLoaded(import("./help.js"), (it) => it.openHelp(shown.ladder.rules)),
      }),
      h("h1", {}, HOME.title),
      roundButton("settings", HOME.settings, {
        "data-action": "settings",
        onclick: () => whenLoaded(import("./settings.js"), (it) => it.openSettings(redraw)),
      }),
    ),
    games,
    climb,
    start,
  );
  games.querySelector("label:has(:checked)")?.scrollIntoView({ inline: "center", block: "nearest" });
  if (!document.querySelector("dialog[open]"))
    focus(/** @type {HTMLElement} */ (start.querySelector(".play")));
}

/**
 * @param {LadderView[]} ladders
 * @param {LadderView} current
 * @param {(ladder: LadderView) => void} show
 */
function gameChoice(ladders, current, show) {
  const cards = ladders.map((ladder) => {
    const onchange = () => {
      spendGame();
      changeSetting("game", ladder.game);
      show(ladder);
      card.scrollIntoView({ inline: "center", block: "nearest" });
    };
    const card = h(
      "label",
      { onchange, "data-game": ladder.game },
      h("input", { type: "radio", name: "game", value: ladder.game, checked: ladder === current }),
      h("b", {}, ladder.title),
      h("small", {}, ladder.about),
    );
    return card;
  });
  return h("div.games", { role: "radiogroup", "aria-label": HOME.games }, cards);
}

/** @param {LadderView} ladder */
function playButton({ next }) {
  return h(
    "button.button.primary.play",
    { "data-action": "play", onclick: () => run(next.command) },
    h("strong", {}, next.title),
    h("span", {}, next.note),
  );
}

/** @param {HomeView} view */
function offer({ offer }) {
  return (
    offer &&
    h(
      "button.offer",
      { "data-action": "offer", onclick: () => run(offer.command) },
      offer.label,
      icon("forward"),
    )
  );
}

/** @param {HomeView} view */
function otherWays(view) {
  const { done, streak } = view.daily;
  const days = streak > 0 && h("b", { role: "img", "aria-label": HOME.streak(streak) }, streak);
  /**
   * @param {keyof typeof HOME.ways} action
   * @param {string} picture
   * @param {() => void} onclick
   */
  const way = (action, picture, onclick) =>
    h(
      "button",
      { "data-action": action, onclick },
      icon(picture),
      h("span", {}, HOME.ways[action], action === "daily" && days),
    );
  return h(
    "div.ways",
    {},
    way("daily", done ? "check" : "daily", () => run({ do: "daily" })),
    way("free", "cards", () => whenLoaded(import("./free.js"), (it) => it.openFreePlay({}))),
    way("learn", "hint", () => whenLoaded(import("./learn.js"), (it) => it.openLearn())),
    way("stats", "stats", () => whenLoaded(import("./stats.js"), (it) => it.openStats())),
  );
}
