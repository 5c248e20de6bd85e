// Today's result, once the daily deal has been played.
/** @import { DailyResult } from "../types.js" */
import { h } from "../lib/dom.js";
import { run } from "../lib/link.js";
import { shareButton, siteAddress } from "../lib/share.js";
import { openSheet } from "../lib/sheet.js";
import { signed } from "../lib/words.js";

/** @param {DailyResult} result */
export function showDailyResult({ headline, gaps, streak, share }) {
  const again = () => {
    sheet.close();
    run({ do: "daily", again: true });
  };
  const hands = gaps.map((gap, index) =>
    h("li", {}, h("small", {}, `Hand ${index + 1}`), h("b", {}, signed(gap))),
  );
  const sheet = openSheet(
    "Today’s deal",
    "question.daily",
    h("p.result", {}, headline),
    h("ol.gaps", {}, hands),
    h("p", {}, `${streak}. A new deal comes at midnight; another try today doesn’t count.`),
    h(
      "div.buttons",
      {},
      h("button.button", { "data-action": "again", onclick: again }, "Play again"),
      shareButton("Share", () => ({ text: `${share}\n${siteAddress()}` })),
    ),
  );
}
