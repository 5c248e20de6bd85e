// Home: who is at the table, the next match, the other ways to play, and the ladder.
/** @import { DailyTile, HomeView, Key, LadderView } from "../types.js" */
import { address } from "../lib/address.js";
import { icon, portrait, roundButton } from "../lib/art.js";
import { spendGame } from "../lib/back.js";
import { run } from "../lib/commands.js";
import { byId, fill, focus, h } from "../lib/dom.js";
import { changeSetting, settings } from "../lib/preferences.js";
import { whenLoaded } from "../lib/sheet.js";
import { HOME } from "../words/home.js";
import { gameButton } from "./games.js";
import { ladderOf } from "./ladder.js";

/**
 * Python's reply may replace what was painted ahead while the list of games is open.
 * @type {HomeView}
 */
let latest;

/** @param {HomeView} view */
export function drawHome(view) {
  latest = view;
  const named = (/** @type {string | null} */ name) => view.ladders.find(({ game }) => game === name);
  const ladder = named(address.game) ?? named(settings.game) ?? view.ladders[0];
  const play = playButton(ladder);
  fill(
    byId("home"),
    h(
      "div.start",
      {},
      masthead(ladder),
      lineup(ladder),
      gameButton(view.ladders, ladder, choose),
      play,
      view.offer && offerButton(view.offer, ladder.game),
    ),
    h("div.more", {}, h("div.other-ways", {}, dailyButton(view.daily), ways()), ladderOf(view.tiers, ladder)),
  );
  if (!document.querySelector("dialog[open]")) focus(play);
}

/** @param {string} game */
function choose(game) {
  spendGame();
  changeSetting("game", game);
  drawHome(latest);
  focus(byId("home").querySelector(".game-choice"));
}

/** @param {LadderView} ladder */
function masthead({ rules }) {
  const redraw = () => run({ do: "home" });
  return h(
    "div.masthead",
    {},
    roundButton("help", HOME.help, {
      "data-action": "help",
      onclick: () => whenLoaded(import("./help.js"), (it) => it.openHelp(rules)),
    }),
    h("h1", {}, HOME.title),
    roundButton("settings", HOME.settings, {
      "data-action": "settings",
      onclick: () => whenLoaded(import("./settings.js"), (it) => it.openSettings(redraw)),
    }),
  );
}

/** @param {LadderView} ladder */
function lineup({ solo }) {
  const [ours, theirs] = (solo ? HOME.soloSides : HOME.sides).map(({ seats, names, role }, side) => {
    const faces = seats.map((seat) => portrait(seat, side));
    return h("p", {}, h("span.faces", {}, faces), h(`b.team-${side}`, {}, names), h("small", {}, role));
  });
  return h("div.lineup", {}, ours, h("i", { role: "img", "aria-label": HOME.against }, HOME.versus), theirs);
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

/**
 * @param {Key} offer
 * @param {string} game on show, which may have been chosen since Python made the offer to skip ahead
 */
function offerButton({ label, command }, game) {
  const onclick = () => run("challenge" in command ? { ...command, game } : command);
  return h("button.offer", { "data-action": "offer", onclick }, label, icon("forward"));
}

/** @param {DailyTile} daily */
function dailyButton(daily) {
  const { done, streak } = daily;
  const { title, standing, daysInARow } = HOME.daily;
  return h(
    "button.daily-deal",
    { "data-action": "daily", "data-done": done, onclick: () => run({ do: "daily" }) },
    icon(done ? "check" : "daily"),
    h("span", {}, h("b", {}, title), h("small", {}, standing(daily))),
    streak > 0 && h("span.streak", {}, h("b", {}, streak), h("small", {}, daysInARow(streak))),
  );
}

function ways() {
  /**
   * @param {keyof typeof HOME.ways} action
   * @param {string} picture
   * @param {() => void} onclick
   */
  const way = (action, picture, onclick) =>
    h("button.way", { "data-action": action, onclick }, icon(picture), HOME.ways[action]);
  return h(
    "div.ways",
    {},
    way("free", "cards", () => whenLoaded(import("./free.js"), (it) => it.openFreePlay({}))),
    way("learn", "hint", () => whenLoaded(import("./learn.js"), (it) => it.openLearn())),
    way("stats", "stats", () => whenLoaded(import("./stats.js"), (it) => it.openStats())),
  );
}
