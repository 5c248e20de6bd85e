// Choosing a table for free play.
/** @import { HomeView } from "../types.js" */
import { h } from "../lib/dom.js";
import { choice, dropdown } from "../lib/form.js";
import { run } from "../lib/link.js";
import { openSheet } from "../lib/sheet.js";

/** @type {[string, string, [string, string][]][]} a rule, its label, and its values with theirs; the default first */
const HOUSE_RULES = [
  [
    "play-to",
    "Play to",
    [
      ["500", "500"],
      ["300", "300"],
      ["200", "200"],
      ["one-hand", "One hand"],
    ],
  ],
  [
    "bidding",
    "Bidding",
    [
      ["hidden", "Hidden"],
      ["open", "Open, in turn"],
    ],
  ],
  [
    "nil",
    "Nil",
    [
      ["100", "100"],
      ["50", "50"],
      ["off", "Not allowed"],
    ],
  ],
  [
    "bags",
    "Bags",
    [
      ["10", "Ten cost 100"],
      ["5", "Five cost 50"],
      ["off", "No penalty"],
    ],
  ],
  [
    "failed-nil",
    "A failed Nil’s tricks",
    [
      ["counts", "Count toward the bid"],
      ["bags", "Are only bags"],
    ],
  ],
  [
    "lose-at",
    "Lose at",
    [
      ["never", "Never"],
      ["-200", "−200"],
    ],
  ],
  [
    "lead-spades",
    "Leading spades",
    [
      ["broken", "Once broken"],
      ["any-time", "Any time"],
    ],
  ],
  [
    "ten-for-200",
    "Ten for 200",
    [
      ["off", "Off"],
      ["on", "A made 10 scores 200"],
    ],
  ],
];

/** @param {HomeView} view */
export function openFreePlay({ tiers, freeTable, freeMatch }) {
  const table = structuredClone(freeTable);
  /** @type {[string, string][]} */
  const levels = tiers.flatMap((tier) => tier.levels).map(({ level, name }) => [String(level), name]);
  /**
   * @param {"rivals" | "ace"} seat
   * @param {string} label
   */
  const player = (seat, label) =>
    dropdown(seat, label, levels, String(table[seat]), (level) => {
      table[seat] = Number(level);
    });
  const rules = HOUSE_RULES.map(([rule, label, values]) =>
    choice(rule, label, values, table.rules[rule] ?? values[0][0], (value) => {
      table.rules[rule] = value;
    }),
  );
  /** @param {object} choices */
  const start = (choices) => () => {
    sheet.close();
    run({ do: "free", ...choices });
  };
  const resume = h(
    "button.button.resume",
    { "data-action": "resume", onclick: start({}) },
    "Continue",
    h("small", {}, freeMatch),
  );
  const sheet = openSheet(
    "Free play",
    "free",
    freeMatch && resume,
    player("rivals", "Duke and Vex"),
    player("ace", "Ace"),
    rules,
    h(
      "div.buttons",
      {},
      h("button.button.primary", { "data-action": "deal", onclick: start({ table }) }, "Deal"),
    ),
  );
}
