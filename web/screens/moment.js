// The moment that the table shows. While it animates, Python is already some cards ahead.
/** @import { TableView } from "../types.js" */
import { ask } from "../lib/commands.js";

/** @type {{moment: TableView["moment"] | null}} */
export const shown = { moment: null };

/** @param {"scores" | "tracker"} question */
export async function askAsShown(question) {
  return (await ask({ do: question, moment: shown.moment })).answer;
}
