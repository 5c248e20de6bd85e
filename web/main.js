// Starts the page, and puts each reply from Python on the right screen.
/** @import { Command, Reply } from "./types.js" */
import { instant, spendSeed } from "./lib/address.js";
import { onBack } from "./lib/back.js";
import { byId, set } from "./lib/dom.js";
import { listen, run } from "./lib/link.js";
import { notify } from "./lib/messages.js";
import { applySettings } from "./lib/preferences.js";
import { askFirst, closeSheets } from "./lib/sheet.js";
import { guardTaps } from "./lib/taps.js";
import { sentence } from "./lib/words.js";
import { showFailure, supported } from "./platform/failure.js";
import { startGame, takeOver } from "./platform/game.js";
import { keepOffline, rememberedHome, rememberHome, updateIfReady } from "./platform/release.js";
import { showDailyResult } from "./screens/daily.js";
import { drawHome } from "./screens/home.js";
import { hasLink, openLink } from "./screens/invitation.js";
import { clearTable, endTurn, showGame } from "./table/table.js";
import { PAGE } from "./words/sheets.js";

const visit = {
  /** Whether Python has answered yet. */
  opened: false,
  practising: false,
  /** Home as last stored for the next visit. */
  remembered: "",
};

/** @param {"home" | "table" | "elsewhere"} id */
function showScreen(id) {
  // The first screen follows no other, so no tap can be left over.
  if (byId(id).hidden && document.querySelector("#home:not([hidden]), #table:not([hidden])")) {
    guardTaps(/** @type {Element} */ (byId(id).parentElement));
  }
  onBack(id === "table" ? goHome : null);
  for (const screen of ["home", "table", "elsewhere"]) byId(screen).hidden = screen !== id;
  if (id !== "table") clearTable();
  if (id !== "home") byId("home").replaceChildren();
}

function goHome() {
  clearTable();
  run({ do: "home" });
}

/** @param {Reply["home"]} view */
function showHome(view) {
  showScreen("home");
  document.body.dataset.phase = "home";
  drawHome(view);
}

/** An update reloads the page, which would close a form in use. */
function updateIfIdle() {
  if (!document.querySelector("dialog[open]")) updateIfReady();
}

/** @param {Reply} reply */
function heard({ home, notices }) {
  applySettings(home.settings);
  notices.forEach(notify);
  const view = JSON.stringify(home.resumes ? [home.settings] : home);
  if (view !== visit.remembered) rememberHome(home);
  visit.remembered = view;
}

/**
 * @param {Reply} reply
 * @param {Command} [command]
 */
function draw(reply, command) {
  if (reply.error) notify(sentence(reply.error));
  visit.practising = !!reply.game?.may.leave;
  if (reply.game) {
    if (reply.answer?.seeded) spendSeed();
    showScreen("table");
    showGame(reply.game, reply.steps);
  } else {
    showHome(reply.home);
    updateIfIdle();
  }
  if (reply.answer?.daily) showDailyResult(reply.answer.daily);
  if (command && reply.answer?.replaces) {
    const { title, text, verb } = PAGE.replaceMatch;
    askFirst(title, text(reply.answer.replaces), verb, () => run({ ...command, replace: true }));
  }
}

/** @param {Reply} reply */
function onOpened(reply) {
  heard(reply);
  if (visit.practising) notify(PAGE.practiceEnded);
  const early = !visit.opened && paintedEarly;
  visit.opened = true;
  if (!early) closeSheets();
  // Home as painted from memory is left alone if it is right, or if a level has been tapped on it.
  const settled =
    document.body.dataset.phase !== "home" || JSON.stringify(reply.home) === JSON.stringify(lastHome);
  if (early && settled && !reply.game) updateIfIdle();
  // A worker that was restarted at home must not throw the player into their saved match.
  else if (!early && !byId("home").hidden) run({ do: "home" });
  else draw(reply);
  openLink();
}

function onDisplaced() {
  visit.opened = true;
  closeSheets();
  showScreen("elsewhere");
  document.body.dataset.phase = "waiting";
}

const lastHome = supported && rememberedHome();
const paintedEarly = lastHome && !lastHome.resumes && !hasLink();
if (lastHome) applySettings(lastHome.settings);
if (paintedEarly) showHome(lastHome);

set(document.documentElement, { "data-instant": instant, "data-pointer": true });
for (const input of ["pointerdown", "keydown"]) {
  addEventListener(input, () => set(document.documentElement, { "data-pointer": input !== "keydown" }), true);
}
addEventListener("hashchange", openLink);
addEventListener("sheetsclosed", updateIfIdle);
byId("elsewhere").querySelector("button")?.addEventListener("click", takeOver);
listen({ opened: () => visit.opened, busy: endTurn, heard, draw });
startGame({
  progress: (fraction) => byId("loading").querySelector("progress")?.setAttribute("value", `${fraction}`),
  opened: onOpened,
  displaced: onDisplaced,
  failed(message) {
    closeSheets();
    clearTable();
    showFailure(message);
  },
  unsaved: () => notify(PAGE.unsaved),
});
keepOffline();
