// Opening a friend's link.
import { dropFragment } from "../lib/back.js";
import { h } from "../lib/dom.js";
import { ask, run } from "../lib/link.js";
import { notify } from "../lib/messages.js";
import { closeSheets, openSheet } from "../lib/sheet.js";
import { sentence } from "../lib/words.js";
import { openReview } from "./review.js";

export function hasLink() {
  return location.hash.startsWith("#hand");
}

export async function openLink() {
  if (!hasLink()) return;
  const { answer, error } = await ask({ do: "link", fragment: location.hash });
  // The link stays in the address until it is answered, so that it outlasts a reload for an update.
  const forget = dropFragment;
  if (error) {
    notify(sentence(error));
    return forget();
  }
  /** @param {() => void} act */
  const choose = (act) => () => {
    closeSheets();
    act();
  };
  const watch = choose(() => openReview({ shared: true }));
  const play = choose(() => run({ do: "practise", shared: true }));
  closeSheets();
  openSheet(
    "A hand from a friend",
    "question",
    h("p", {}, `Play the same cards and compare, or see how it went. ${answer.table}`),
    h("small", {}, "Your own progress is not touched."),
    h(
      "div.buttons",
      {},
      h("button.button", { "data-action": "watch", onclick: watch }, "Watch"),
      h("button.button.primary", { "data-action": "accept", onclick: play }, "Play the hand"),
    ),
  ).addEventListener("close", forget);
}
