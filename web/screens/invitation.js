// A link that a friend sent. Python saves a hand as soon as its link is opened, and home keeps a way back to it.
/** @import { HomeView } from "../types.js" */
import { roundButton } from "../lib/art.js";
import { dropFragment } from "../lib/back.js";
import { ask, run } from "../lib/commands.js";
import { byId, h } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { askFirst, closeSheets, openSheet, whenLoaded } from "../lib/sheet.js";
import { sentence } from "../lib/words.js";
import { allSaved } from "../platform/saves.js";
import { FRIEND } from "../words/friend.js";

const friend = { waits: false };

const reminder = h(
  "div.notice",
  {},
  h("p", {}, FRIEND.waiting),
  h("button.button", { "data-action": "friend", onclick: () => invite() }, FRIEND.open),
  roundButton("close", FRIEND.forget, { "data-destroys": true, onclick: forget }),
);

export function hasLink() {
  return /[#&?]hand(=|%3D|$)/i.test(location.hash);
}

export function friendIsWaiting() {
  return friend.waits;
}

/** As the page opens, or its address changes. */
export function openLink() {
  const fragment = location.hash;
  if (/[#&?]table(=|%3D)/i.test(fragment)) {
    whenLoaded(import("./free.js"), (it) => it.openFreePlay({ fragment }));
  }
  if (/[#&?]position(=|%3D)/i.test(fragment)) {
    whenLoaded(import("./setup/link.js"), (it) => it.openPosition(fragment));
  }
  if (hasLink()) invite(fragment);
}

/** @param {HomeView} home of the latest reply */
export function followFriend(home) {
  friend.waits = home.friendWaits;
  remind();
}

function remind() {
  const atHome = !byId("home").hidden && !document.querySelector("dialog[open]");
  if (!atHome || !friend.waits) reminder.remove();
  else if (!reminder.isConnected) byId("notices").append(reminder);
}

async function forget() {
  const { answer } = await ask({ do: "friend" });
  const letGo = async () => followFriend((await ask({ do: "forget-friend" })).home);
  if (answer?.begun) askFirst(FRIEND.sure.title, FRIEND.sure.text, FRIEND.sure.verb, letGo);
  else letGo();
}

/** @param {string} [fragment] a link's. Without one, the invitation is to the hand that is waiting */
export async function invite(fragment) {
  const { answer, error, home } = await ask({ do: "friend", fragment });
  // While storage is full, the address is the only place that holds the hand.
  if (fragment && (error || allSaved())) dropFragment();
  followFriend(home);
  if (!answer) return notify(sentence(error ?? ""));
  const { text, heldFor, begun } = answer;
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
        choice("button.button.primary", "accept", begun ? FRIEND.goOn : FRIEND.play, () =>
          run({ do: "play-friend" }),
        ),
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
