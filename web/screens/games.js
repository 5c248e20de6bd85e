// The choice of game: the one in force on home, and a sheet that lists them all.
/** @import { LadderView } from "../types.js" */
import { icon } from "../lib/art.js";
import { focus, h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { GAMES } from "../words/home.js";

/**
 * @param {LadderView[]} ladders
 * @param {LadderView} current
 * @param {(game: string) => void} choose
 */
export function gameButton(ladders, current, choose) {
  return h(
    "button.game-choice",
    { "data-action": "games", "aria-haspopup": "dialog", onclick: () => openGames(ladders, current, choose) },
    h("b", {}, current.title),
    h("small", {}, current.about),
    h("span", {}, h("span.unseen", {}, GAMES.change), GAMES.all(ladders.length), icon("forward")),
  );
}

/** @type {(...given: Parameters<typeof gameButton>) => void} */
function openGames(ladders, current, choose) {
  const buttons = ladders.map(({ game, title, about, underWay }) => {
    const onclick = () => {
      sheet.close();
      choose(game);
    };
    return h(
      "button",
      { "data-game": game, "aria-current": game === current.game && "true", onclick },
      h("b", {}, title),
      h("small", {}, about),
      underWay && h("small.under-way", {}, GAMES.underWay),
    );
  });
  const sheet = openSheet(GAMES.title, "games", buttons);
  const chosen = buttons[ladders.indexOf(current)];
  focus(chosen);
  chosen.scrollIntoView({ block: "nearest" });
}
