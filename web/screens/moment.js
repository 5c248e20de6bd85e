// The moment that the table shows. While it animates, Python is already some cards ahead.
/** @import { Answers, TableView } from "../types.js" */
import { ask } from "../lib/commands.js";

/** @type {{moment: TableView["moment"] | null}} */
export const shown = { moment: null };

/**
 * @template {"scores" | "tracker"} Q
 * @param {Q} question
 */
export async function askAsShown(question) {
  const { answer } = await ask({ do: question, moment: shown.moment });
  return /** @type {Answers[Q]} */ (answer);
}
