// The table's menu.
/** @import { SittingView } from "../types.js" */
import { icon } from "../lib/art.js";
import { run } from "../lib/commands.js";
import { h } from "../lib/dom.js";
import { askFirst, openSheet, whenLoaded } from "../lib/sheet.js";
import { showPlan } from "../table/speech.js";
import { MENU } from "../words/sheets.js";
import { friendIsWaiting, invite } from "./invitation.js";
import { openScoreSheet } from "./scoresheet.js";
import { openTracker } from "./tracker.js";

/** @param {SittingView} sitting */
export function openMenu(sitting) {
  /** @type {(action: keyof typeof MENU, picture: string, open: () => void, note?: string) => HTMLElement} */
  const item = (action, picture, open, note) => {
    const onclick = () => {
      sheet.close();
      open();
    };
    const label = h("span", {}, MENU[action], note && h("small", {}, note));
    return h("button.item", { "data-action": action, onclick }, icon(picture), label);
  };
  const earlier = () => whenLoaded(import("./review.js"), (it) => it.openReview({}));
  const resign = () => askFirst(MENU.resignTitle, MENU.resignText, MENU.resign, () => run({ do: "resign" }));
  const sheet = openSheet(
    sitting.table.caption,
    "menu",
    sitting.phase === "your-play" && item("tracker", "eye", openTracker),
    sitting.phase === "your-play" && sitting.may.hint && item("plan", "star", showPlan, MENU.isHelp),
    sitting.may.review && !sitting.summary && item("earlier", "hint", earlier),
    item("scores", "sheet", openScoreSheet),
    friendIsWaiting() && item("friend", "cards", invite),
    item("help", "help", () => whenLoaded(import("./help.js"), (it) => it.openHelp(sitting.rules))),
    matchMedia("(any-hover: hover)").matches &&
      item("keys", "keys", () => whenLoaded(import("../keys/list.js"), (it) => it.openKeyList())),
    item("settings", "settings", () => whenLoaded(import("./settings.js"), (it) => it.openSettings())),
    sitting.may.leave && item("leave", "back", () => run({ do: "next" })),
    sitting.may.resign && item("resign", "flag", resign),
  );
}
