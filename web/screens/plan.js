// The coach's plan for the hand, in a sheet that leaves the player's cards in sight.
import { ask } from "../lib/commands.js";
import { h } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { openSheet } from "../lib/sheet.js";
import { loadStyles } from "../lib/styles.js";
import { withTerms } from "../lib/terms.js";
import { sentence } from "../lib/words.js";
import { PLAN } from "../words/coach.js";
import { shown } from "./moment.js";

export async function openPlan() {
  const asked = ask({ do: "plan", moment: shown.moment });
  const [{ answer: plan, error = "" }] = await Promise.all([asked, loadStyles("coach")]);
  if (!plan) return notify(sentence(error));
  openSheet(
    PLAN.title,
    "peek.titled.plan",
    h("p", {}, withTerms(plan.sentences.join(" "))),
    plan.forfeit && h("small", {}, plan.forfeit),
  );
}
