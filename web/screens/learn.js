// The lessons and the puzzles.
/** @import { LearnSheet, Topic } from "../types.js" */
import { icon } from "../lib/art.js";
import { ask, run } from "../lib/commands.js";
import { fill, h } from "../lib/dom.js";
import { openSheet, whenLoaded } from "../lib/sheet.js";
import { LEARN } from "../words/home.js";

export async function openLearn() {
  // Opened at once, because Python may still be loading.
  const page = h("div.topics", {}, h("p.empty", {}, LEARN.waiting));
  const sheet = openSheet(LEARN.title, "learn", page);
  const { lessons, puzzles } = /** @type {LearnSheet} */ ((await ask({ do: "learn" })).answer);
  /** @param {Topic} topic */
  const row = ({ title, note, done, command }) => {
    const onclick = () => {
      sheet.close();
      run(command);
    };
    const mark = done
      ? h("span.done", { role: "img", "aria-label": LEARN.done }, icon("check"))
      : icon("forward");
    const label = h("span", {}, title, note && h("small", {}, note));
    const topic =
      command.do === "puzzle" ? `${command.theme}-puzzle` : command.do === "lesson" && command.name;
    return h("button", { "data-topic": topic, onclick }, label, mark);
  };
  const setUp = () => {
    sheet.close();
    whenLoaded(import("./setup/sheet.js"), (it) => it.openSetup());
  };
  const about = h("span", {}, LEARN.setup.title, h("small", {}, LEARN.setup.note));
  fill(
    page,
    h("div.rows", {}, h("button", { "data-action": "setup", onclick: setUp }, about, icon("forward"))),
    h("h3", {}, LEARN.lessons),
    h("div.rows", {}, lessons.map(row)),
    h("h3", {}, LEARN.puzzles),
    h("div.rows", {}, puzzles.map(row)),
  );
}
