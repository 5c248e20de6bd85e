// The daily deal's sheet: what it is, before the first one, and afterwards today's result.
/** @import { Commands, DailyResult, DailySheet } from "../types.js" */

import { run } from "../lib/commands.js";
import { h } from "../lib/dom.js";
import { dropdown, fold } from "../lib/form.js";
import { shareButton, siteAddress } from "../lib/share.js";
import { openSheet } from "../lib/sheet.js";
import { DAILY } from "../words/home.js";

/** @param {DailySheet} daily */
export function showDaily({ result, past }) {
  /** @type {(spec: string, action: string, label: string, command: Omit<Commands["daily"], "do">) => HTMLElement} */
  const button = (spec, action, label, command) => {
    const onclick = () => {
      sheet.close();
      run({ do: "daily", ...command });
    };
    return h(spec, { "data-action": action, onclick }, label);
  };
  const earlier = { day: past[0][0] };
  const days = dropdown("day", DAILY.past.day, past, earlier.day, (day) => {
    earlier.day = day;
  });
  const sheet = openSheet(
    DAILY.title,
    "question.daily",
    result ? resultOf(result) : DAILY.about.map((line) => h("p", {}, line)),
    fold(DAILY.past, [
      days,
      h("div.buttons", {}, button("button.button", "practise", DAILY.past.verb, earlier)),
    ]),
    h(
      "div.buttons",
      {},
      result
        ? [
            button("button.button", "again", DAILY.again, { again: true }),
            shareButton(DAILY.share, () => ({ text: `${result.share}\n${siteAddress()}` })),
          ]
        : button("button.button.primary", "deal", DAILY.deal, { again: true }),
    ),
  );
}

/** @param {DailyResult} result */
function resultOf({ headline, margin, hands, streak }) {
  const cells = hands.map(([cost, gap], index) =>
    h("li", {}, h("small", {}, DAILY.hand(index + 1)), h("b", {}, cost), h("small", {}, gap)),
  );
  return [
    h("p.result", {}, headline),
    h("p", {}, `${margin}.`),
    h("ol.gaps", {}, cells),
    h("small", {}, DAILY.next(streak)),
  ];
}
