// Starts the page, and puts each reply from Python on the right screen.
/** @import { Command, DailyAnswer, Export, Reply } from "./types.js" */
import { address, instant } from "./lib/address.js";
import { onBack, spendGame } from "./lib/back.js";
import { listen, run } from "./lib/commands.js";
import { byId, set } from "./lib/dom.js";
import { notify } from "./lib/messages.js";
import { applySettings } from "./lib/preferences.js";
import { askFirst, closeSheets, whenLoaded } from "./lib/sheet.js";
import { guardTaps } from "./lib/taps.js";
import { sentence } from "./lib/words.js";
import { canRun, showFailure } from "./platform/failure.js";
import { cached } from "./platform/launch.js";
import { keepOffline } from "./platform/offline.js";
import { Painter } from "./platform/painter.js";
import { dropWaiting } from "./platform/retry.js";
import { askToPersist, countWin, offerSafeguard } from "./platform/safeguards.js";
import { prefetch, startSession } from "./platform/session.js";
import { onTableLost, playHere, remindIfUnsaved, reportSaving } from "./platform/unsaved.js";
import { updated, updateIfIdle } from "./platform/updates.js";
import { drawHome } from "./screens/home.js";
import { followFriend, hasLink, openLink } from "./screens/invitation.js";
import { clearTable, endTurn, goHome, showSitting } from "./table/table.js";
import { ARRIVAL } from "./words/platform.js";
import { PAGE } from "./words/sheets.js";

const visit = {
  /** Whether Python has answered yet. */
  opened: false,
  /** Whether the work that no tap waits for has begun. */
  backgroundStarted: false,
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
  remindIfUnsaved();
  offerSafeguard();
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
  visit.practising = !!reply.sitting && !reply.sitting.saved;
  // The commands that deal a match say how that went.
  const { seeded, daily, editing, replaces } = /** @type {DailyAnswer} */ (reply.answer ?? {});
  if (reply.sitting) {
    if (seeded) address.seed = null;
    if (command) spendGame();
    showScreen("table");
    showSitting(reply.sitting, reply.steps);
    // Without steps, it is an old result being shown again.
    if (reply.sitting.summary?.cheer && reply.steps.length) countWin();
  } else {
    showHome(reply.home);
    updateIfIdle();
  }
  followFriend(reply.home);
  if (daily) whenLoaded(import("./screens/daily.js"), (it) => it.showDaily(daily));
  if (editing) whenLoaded(import("./screens/setup/sheet.js"), (it) => it.openSetup());
  if (command && replaces) {
    const { title, text, verb } = PAGE.replaceMatch;
    askFirst(title, text(replaces), verb, () => run(/** @type {Command} */ ({ ...command, replace: true })));
  }
}

/**
 * @param {Reply} reply
 * @param {"right" | "wrong" | null} painted how the screen that was painted ahead turned out, if there was one
 */
function onOpened(reply, painted) {
  heard(reply);
  if (visit.opened) dropWaiting();
  // Neither an update nor a worker restarted at home may throw the player into their saved match.
  const asksForHome = updated?.atHome || (!!address.game && !hasLink());
  const staysHome = visit.opened ? !byId("home").hidden : asksForHome;
  visit.opened = true;
  if (painted === "right") updateIfIdle();
  else if (painted === "wrong") {
    if (reply.sitting || byId("home").hidden) closeSheets();
    draw(reply);
  } else {
    if (visit.practising) notify(PAGE.practiceEnded);
    closeSheets();
    if (staysHome) run({ do: "home" });
    else draw(reply);
  }
  openLink();
  startBackgroundWork();
}

async function startBackgroundWork() {
  if (visit.backgroundStarted) return;
  visit.backgroundStarted = true;
  askToPersist();
  const prefetched = prefetch();
  if (!cached) await prefetched;
  keepOffline();
}

function noticeMidnight() {
  const day = new Date().toDateString();
  if (day === visit.day || document.body.dataset.phase !== "home") return;
  visit.day = day;
  run({ do: "home" });
}

/** @param {Promise<Export> | null} unsaved */
function onDisplaced(unsaved) {
  visit.opened = true;
  dropWaiting();
  closeSheets();
  showScreen("elsewhere");
  document.body.dataset.phase = "waiting";
  onTableLost(unsaved);
}

/** @param {string} message */
function onFailed(message) {
  closeSheets();
  clearTable();
  showFailure(message);
}

function start() {
  const painter = Painter.recall();
  const shown = painter?.shown;
  // An address that names a game asks for its ladder, and not for the match under way.
  const paints = shown && !hasLink() && !(address.game && shown.sitting);
  if (shown) heard(shown);
  if (paints) draw(shown);
  if (updated?.lostTap) notify(ARRIVAL.updated);
  const listener = { opened: onOpened, saved: reportSaving, displaced: onDisplaced, failed: onFailed };
  startSession(listener, paints ? painter : null);
}

set(document.documentElement, { "data-instant": instant, "data-pointer": true });
for (const input of ["pointerdown", "keydown"]) {
  addEventListener(input, () => set(document.documentElement, { "data-pointer": input !== "keydown" }), true);
}
addEventListener("linkopened", openLink);
setInterval(noticeMidnight, 1000);
addEventListener("sheetsclosed", updateIfIdle);
byId("elsewhere").querySelector("button")?.addEventListener("click", playHere);
listen({ opened: () => visit.opened || !byId("table").hidden, busy: endTurn, heard, draw });

if (canRun()) start();
