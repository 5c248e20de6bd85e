// Words of the table that can be tapped for their meaning.
/** @import { Term } from "../words/glossary.js" */
import { GLOSSARY } from "../words/glossary.js";
import { h } from "./dom.js";
import { openSheet } from "./sheet.js";

/**
 * @param {string} text
 * @returns {(Node | string)[]} the text, with each term a button where it first appears
 */
export function withTerms(text) {
  /** @type {(Node | string)[]} */
  const parts = [text];
  for (const term of GLOSSARY) {
    const place = parts.findIndex((part) => typeof part === "string" && term.spoken?.test(part));
    const found = place >= 0 && term.spoken?.exec(String(parts[place]));
    if (!found) continue;
    const [before, after] = [
      found.input.slice(0, found.index),
      found.input.slice(found.index + found[0].length),
    ];
    // A line may break after a button, which would leave its comma to start the next.
    const [stop] = /^[,.:;!?]*/.exec(after) ?? [""];
    const word = h("span.unbroken", {}, termButton(term, found[0]), stop);
    parts.splice(place, 1, before, word, after.slice(stop.length));
  }
  return parts;
}

/**
 * @param {Term} term
 * @param {string} words
 */
function termButton({ name, meaning }, words) {
  const onclick = (/** @type {Event} */ event) => {
    // On the table, the tap would go on to skip the pause.
    event.stopPropagation();
    openSheet(name, "question", h("p", {}, meaning));
  };
  return h("button.term", { "aria-haspopup": "dialog", onclick }, words);
}
