// Read the table: what is certain of the other hands, and apart from that, what is likely.
/** @import { ClueView, Reading } from "../types.js" */
import { ask } from "../lib/commands.js";
import { fill, focus, h } from "../lib/dom.js";
import { announce, notify } from "../lib/messages.js";
import { openSheet } from "../lib/sheet.js";
import { loadStyles } from "../lib/styles.js";
import { sentence } from "../lib/words.js";
import { READING } from "../words/coach.js";
import { shown } from "./moment.js";

export async function openReading() {
  // Both parts are of this moment, even if the table has moved on before the sheet holds it.
  const { moment } = shown;
  const [{ answer }] = await Promise.all([ask({ do: "certain", moment }), loadStyles("coach")]);
  if (!answer) return;
  openSheet(
    READING.title,
    "peek.titled.reading",
    h("section.certain", {}, h("h3", {}, READING.certain), clues(answer.certain, READING.nothingCertain)),
    likelySection(answer, moment),
  );
}

/**
 * @param {Reading} reading
 * @param {typeof shown.moment} moment
 */
function likelySection({ mayGuess, forfeit }, moment) {
  const place = h("div", { tabindex: -1 });
  const reveal = async () => {
    const { answer, error = "" } = await ask({ do: "likely", moment });
    if (!answer) return notify(sentence(error));
    focus(fill(place, clues(answer, READING.nothingLikely)));
    for (const line of place.querySelectorAll("li, p")) announce(line.textContent);
    place.scrollIntoView({ block: "nearest" });
  };
  const button = h("button.button", { "data-action": "likely", onclick: reveal }, READING.ask);
  const note = mayGuess ? [READING.isHelp, forfeit].filter(Boolean).join(" ") : READING.noHelp;
  return h(
    "section.likely",
    {},
    h("h3", {}, READING.likely),
    fill(place, h("p", {}, note), mayGuess && button),
  );
}

/**
 * @param {ClueView[]} found
 * @param {string} none
 */
function clues(found, none) {
  const items = found.map(({ claim, evidence }) => h("li", {}, h("b", {}, claim), `: ${evidence}.`));
  return items.length ? h("ul", {}, items) : h("p", {}, none);
}
