// Starts the page, and puts each reply from Python on the right screen.
/** @import { Command, Reply } from "./types.js" */
import { address, instant } from "./lib/address.js";
import { onBack, spendGame } from "./lib/back.js";
import { listen, run } from "./lib/commands.js";
import { byId, set } from "./lib/dom.js";
import { notify } from "./lib/messages.js";
import { applySettings } from "./lib/preferences.js";
import { askFirst, closeSheets, whenLoaded } from "./lib/sheet.js";
import { guardTaps } from "./lib/taps.js";
import { sentence } from "./lib/words.js";
import { recall } from "./platform/ahead.js";
import { canRun, showFailure } from "./platform/failure.js";
import { startGame, takeOver } from "./platform/game.js";
import { cameFromUpdate, updateIfIdle } from "./platform/offline.js";
import { drawHome } from "./screens/home.js";
import { followLink, hasLink, openLink } from "./screens/invitation.js";
import { clearTable, endTurn, goHome, showGame } from "./table/table.js";
import { PAGE } from "./words/sheets.js";

const visit = {
  /** Whether Python has answered yet. */
  opened: false,
  practising: false,
  day: new Date().toDateString(),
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

/** @param {Reply["home"]} view */
function showHome(view) {
  showScreen("home");
  document.body.dataset.phase = "home";
  drawHome(view);
}

/** @param {Reply} reply */
function heard({ home, notices }) {
  applySettings(home.settings);
  notices.forEach(notify);
}

/**
 * @param {Reply} reply
 * @param {Command} [command]
 */
function draw(reply, command) {
  if (reply.error) notify(sentence(reply.error));
  visit.practising = !!reply.game?.may.leave;
  if (reply.game) {
    if (reply.answer?.seeded) address.seed = null;
    if (command) spendGame();
    showScreen("table");
    showGame(reply.game, reply.steps);
  } else {
    showHome(reply.home);
    updateIfIdle();
  }
  followLink(reply.game);
  if (reply.answer?.daily) whenLoaded(import("./screens/daily.js"), (it) => it.showDaily(reply.answer.daily));
  if (command && reply.answer?.replaces) {
    const { title, text, verb } = PAGE.replaceMatch;
    askFirst(title, text(reply.answer.replaces), verb, () => run({ ...command, replace: true }));
  }
}

/**
 * @param {Reply} reply
 * @param {boolean} painted whether it was shown before Python was up
 */
function onOpened(reply, painted) {
  heard(reply);
  // Neither an update nor a worker restarted at home may throw the player into their saved match.
  const staysHome = visit.opened ? !byId("home").hidden : cameFromUpdate || (!!address.game && !hasLink());
  visit.opened = true;
  if (painted) updateIfIdle();
  else {
    if (visit.practising) notify(PAGE.practiceEnded);
    closeSheets();
    if (staysHome) run({ do: "home" });
    else draw(reply);
  }
  openLink();
}

function noticeMidnight() {
  const day = new Date().toDateString();
  if (day === visit.day || document.body.dataset.phase !== "home") return;
  visit.day = day;
  run({ do: "home" });
}

function onDisplaced() {
  visit.opened = true;
  closeSheets();
  showScreen("elsewhere");
  document.body.dataset.phase = "waiting";
}

set(document.documentElement, { "data-instant": instant, "data-pointer": true });
for (const input of ["pointerdown", "keydown"]) {
  addEventListener(input, () => set(document.documentElement, { "data-pointer": input !== "keydown" }), true);
}
addEventListener("linkopened", openLink);
setInterval(noticeMidnight, 1000);
addEventListener("sheetsclosed", updateIfIdle);
byId("elsewhere").querySelector("button")?.addEventListener("click", takeOver);
listen({ opened: () => visit.opened || !byId("table").hidden, busy: endTurn, heard, draw });

const script = canRun() ? recall() : null;
// An address that names a game asks for its ladder, and not for the match under way.
const paints = script && !hasLink() && !(address.game && script.opening.game);
if (script) heard(script.opening);
if (paints) draw(script.opening);
startGame(
  {
    opened: onOpened,
    corrected(reply) {
      if (reply.game || byId("home").hidden) closeSheets();
      draw(reply);
    },
    displaced: onDisplaced,
    failed(message) {
      closeSheets();
      clearTable();
      showFailure(message);
    },
    unsaved: () => notify(PAGE.unsaved),
  },
  paints ? script : null,
);
