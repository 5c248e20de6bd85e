// The script that the painter follows. The builder writes a first visit's, and each visit leaves the next one's.
/** @import { Command, Reply } from "../types.js" */
/** @import { Dealt, Remembered, Scene } from "./types.js" */
import { build } from "./build.js";
import { checksum, ifAllowed } from "./notes.js";
import { today } from "./request.js";
import { REMEMBERED, readSaves } from "./saves.js";

const DAY_MS = 86_400_000;

/** @returns {Scene[] | null} null if there are saves, and nothing true is remembered of them */
export function readScript() {
  const saves = readSaves();
  const isFirstVisit = !Object.keys(saves).length;
  const remembered = readRemembered(saves);
  if (!remembered) return isFirstVisit ? firstVisit() : null;

  const { home, sitting, dealt } = remembered;
  const goHome = keyOf({ do: "home" });
  if (sitting) {
    return [
      { home, sitting, steps: [], next: { [goHome]: 1 } },
      { home, sitting: null, steps: [], next: { [goHome]: 1 } },
    ];
  }
  const scenes = isFirstVisit ? firstVisit() : [{ home, sitting, steps: [], next: { [goHome]: 0 } }];
  scenes[0].home = home;
  if (dealt) {
    const { command, ...deal } = dealt;
    scenes[0].next[keyOf(command)] = scenes.push({ home, ...deal, next: {} }) - 1;
  }
  return scenes;
}

/**
 * Keeps what the next visit will open on.
 * @param {Reply} reply
 * @param {Dealt} [dealt]
 */
export function remember({ home, sitting, resumed }, dealt) {
  /** @type {Remembered} */
  const remembered = { day: today(), home, sitting: home.resumes ? (resumed ?? sitting) : null, dealt };
  const json = JSON.stringify(remembered);
  ifAllowed(() => localStorage.setItem(REMEMBERED, `${sealOf(json, readSaves())}\n${json}`));
}

/**
 * The builder writes the same keys.
 * @param {Command} command
 */
export function keyOf(command) {
  const fields = Object.keys(command).filter((name) => name !== "seed");
  return JSON.stringify(command, fields.sort());
}

/** @returns {Scene[]} */
function firstVisit() {
  const { homes, tables, scenes } = build.firstVisit();
  return scenes.map(({ home, table, next }) => ({ home: homes[home], ...tables[table], next }));
}

/**
 * @param {Record<string, string>} saves
 * @returns {Remembered | null}
 */
function readRemembered(saves) {
  const [seal, json = ""] = (ifAllowed(() => localStorage.getItem(REMEMBERED)) ?? "").split("\n");
  if (seal !== sealOf(json, saves)) return null;
  /** @type {Remembered} */
  const remembered = JSON.parse(json);
  if (remembered.day === today()) return remembered;
  // Only Python knows what a new day has made of a daily deal that is under way.
  if (remembered.sitting?.dated) return null;
  const { home } = remembered;
  const playedYesterday = home.daily.done && Date.parse(today()) - Date.parse(remembered.day) === DAY_MS;
  const daily = { ...home.daily, done: false, streak: playedYesterday ? home.daily.streak : 0 };
  return { ...remembered, home: { ...home, daily } };
}

/**
 * Fails to match if the view is damaged, or was made by another build or from other saves.
 * @param {string} json
 * @param {Record<string, string>} saves
 */
function sealOf(json, saves) {
  return `${build.stamp}:${checksum({ ...saves, [REMEMBERED]: json })}`;
}
