// A friend's link. It stays in the address, and so outlasts a reload, until it is played or thrown away.
/** @import { GameView, Invitation } from "../types.js" */
import { roundButton } from "../lib/art.js";
import { dropFragment, keepNote, keptNote } from "../lib/back.js";
import { ask, run } from "../lib/commands.js";
import { byId, h } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { closeSheets, openSheet, whenLoaded } from "../lib/sheet.js";
import { sentence } from "../lib/words.js";
import { FRIEND } from "../words/review.js";

const reminder = h(
  "div.notice",
  {},
  h("p", {}, FRIEND.waiting),
  h("button.button", { "data-action": "friend", onclick: invite }, FRIEND.open),
  roundButton("close", FRIEND.forget, { onclick: forget }),
);

export function hasLink() {
  return /[#&?]hand(=|%3D|$)/i.test(location.hash);
}

export function friendIsWaiting() {
  return hasLink() && !keptNote().play;
}

/** As the page opens, or its address changes. A hand that was being played goes on from where it was. */
export function openLink() {
  if (/[#&?]table(=|%3D)/i.test(location.hash)) {
    const fragment = location.hash;
    dropFragment();
    whenLoaded(import("./free.js"), (it) => it.openFreePlay({ fragment }));
  }
  if (!hasLink()) return;
  const { play } = keptNote();
  if (play) run({ do: "link", fragment: location.hash, ...play });
  else invite();
}

/**
 * Notes how far the friend's hand has been played, and keeps a way back to it at home.
 * @param {GameView | null} game
 */
export function followLink(game) {
  if (!hasLink()) return;
  if (game?.friendPlay) keepNote({ play: game.friendPlay, finished: !!game.summary });
  else if (!keptNote().finished) keepNote({});
  else if (!game?.may.leave) dropFragment();
  remind();
}

function remind() {
  const atHome = !byId("home").hidden && !document.querySelector("dialog[open]");
  if (!atHome || !friendIsWaiting()) reminder.remove();
  else if (!reminder.isConnected) byId("notices").append(reminder);
}

function forget() {
  dropFragment();
  remind();
}

export async function invite() {
  const reply = await ask({ do: "link", fragment: location.hash });
  if (reply.error) {
    notify(sentence(reply.error));
    return forget();
  }
  /** @type {Invitation} */
  const { text, heldFor } = reply.answer;
  /** @type {(spec: string, action: string, label: string, act: () => void) => HTMLElement} */
  const choice = (spec, action, label, act) => {
    const onclick = () => {
      closeSheets();
      act();
    };
    return h(spec, { "data-action": action, onclick }, label);
  };
  const watch = () => whenLoaded(import("./review.js"), (it) => it.openReview({ shared: true }));
  const choices = heldFor
    ? heldFor === "today" &&
      choice("button.button.primary", "first", FRIEND.daily, () => run({ do: "daily" }))
    : [
        choice("button.button", "watch", FRIEND.watch, watch),
        choice("button.button.primary", "accept", FRIEND.play, () => run({ do: "practise", shared: true })),
      ];
  closeSheets();
  openSheet(
    FRIEND.title,
    "question",
    h("p", {}, text),
    !heldFor && h("small", {}, FRIEND.safe),
    choices && h("div.buttons", {}, choices),
  );
  remind();
}

addEventListener("sheetsclosed", remind);
