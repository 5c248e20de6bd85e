// The table's menu.
/** @import { GameView } from "../types.js" */
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { run } from "../lib/link.js";
import { askFirst, openSheet } from "../lib/sheet.js";
import { openHelp } from "./help.js";
import { openReview } from "./review.js";
import { openScoreSheet } from "./scoresheet.js";
import { openSettings } from "./settings.js";
import { openTracker } from "./tracker.js";

/** @param {GameView} game */
export function openMenu(game) {
  /**
   * @param {string} action
   * @param {string} picture
   * @param {string} label
   * @param {() => void} open
   */
  const item = (action, picture, label, open) => {
    const onclick = () => {
      sheet.close();
      open();
    };
    return h("button.item", { "data-action": action, onclick }, icon(picture), label);
  };
  const resign = () =>
    askFirst("Resign this match?", "It counts as a loss.", "Resign", () => run({ do: "resign" }));
  const sheet = openSheet(
    game.table.caption,
    "menu",
    game.turn && !game.table.bidding && item("tracker", "eye", "Card tracker", openTracker),
    game.may.review && !game.summary && item("earlier", "hint", "Review earlier hands", () => openReview({})),
    item("scores", "sheet", "Score sheet", openScoreSheet),
    item("help", "help", "Help", () => openHelp(game.rules)),
    item("settings", "settings", "Settings", () => openSettings()),
    game.may.leave && item("leave", "back", "Leave practice", () => run({ do: "next" })),
    game.may.resign && item("resign", "flag", "Resign", resign),
  );
}
