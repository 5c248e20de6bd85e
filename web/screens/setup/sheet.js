// Set up a hand. Python keeps what is entered, and sends the form anew after each change.
/** @import { SetupForm } from "../../types.js" */
/** @import { Edit, Sure } from "./section.js" */
import { roundButton } from "../../lib/art.js";
import { ask, run } from "../../lib/commands.js";
import { fill, h, set } from "../../lib/dom.js";
import { announce, notify } from "../../lib/messages.js";
import { shareButton, siteAddress } from "../../lib/share.js";
import { askFirst, openSheet } from "../../lib/sheet.js";
import { loadStyles } from "../../lib/styles.js";
import { sentence } from "../../lib/words.js";
import { showHint } from "../../table/hint.js";
import { SETUP } from "../../words/setup.js";
import { arrange } from "./arrange.js";
import { section } from "./section.js";

export async function openSetup() {
  await loadStyles("setup");
  const latest = { form: /** @type {SetupForm | null} */ (null), spoken: "", sent: Promise.resolve() };
  /** @type {Map<string, ReturnType<typeof section>>} */
  const sections = new Map();
  const page = h("div.setup-form", {}, h("p.empty", {}, SETUP.waiting));
  const share = shareButton(SETUP.share, () => ({
    text: SETUP.invitation,
    url: `${siteAddress()}#${latest.form?.link}`,
  }));
  const clear = h(
    "button.button",
    { "data-action": "clear", onclick: () => sure(SETUP.clear, "setup-clear") },
    SETUP.clear.label,
  );
  const buttons = h("div.buttons", { hidden: true }, clear, share);
  const back = stepButton("back", -1);
  const forward = stepButton("forward", 1);
  const main = h("button.button.primary", { "data-action": "ask", onclick: takeToTable });
  const foot = h("div.sheet-foot", { hidden: true }, back, main, forward);
  const sheet = openSheet(SETUP.title, "setup", page, buttons, h("small", {}, SETUP.about));
  sheet.append(foot);

  /**
   * @param {"back" | "forward"} way
   * @param {number} by
   */
  function stepButton(way, by) {
    const onclick = async () => {
      if (!latest.form?.[way]) return;
      await send({ do: "setup-step", by });
      reveal("played");
    };
    return roundButton(way, SETUP[way], { "data-action": `step-${way}`, onclick });
  }

  /** @param {string} name of a section */
  function reveal(name) {
    const element = sections.get(name)?.element;
    if (element) set(element, { open: true });
  }

  /**
   * @param {Edit} command
   * @param {boolean} [typing] whether more letters may follow
   */
  function send(command, typing = false) {
    latest.sent = ask(command).then(({ answer, error }) => {
      if (!answer) return notify(sentence(error ?? ""));
      draw(typing && answer.problem?.unfinished ? { ...answer, problem: null } : answer);
      speak(command.do === "setup-tap");
    });
    return latest.sent;
  }

  /** @param {SetupForm} form */
  function draw(form) {
    latest.form = form;
    const folds = form.sections.map((shown) => {
      const own = sections.get(shown.name) ?? section(shown, send, sure);
      sections.set(shown.name, own);
      own.draw(shown, form.problem?.section === shown.name ? form.problem : null);
      return own.element;
    });
    arrange(page, folds);
    set(foot, { hidden: false });
    set(buttons, { hidden: !form.begun });
    set(share, { hidden: !form.link });
    set(back, { "aria-disabled": String(!form.back) });
    set(forward, { "aria-disabled": String(!form.forward) });
    fill(
      set(main, { "data-waits": !form.moment }),
      form.action,
      " ",
      form.moment && h("small.setup-moment", {}, form.moment),
    );
  }

  /** @param {boolean} again whether a refusal that has been heard is said again */
  function speak(again) {
    const { said, problem } = /** @type {SetupForm} */ (latest.form);
    const refusal = problem?.refused ? problem.text : "";
    if (said) announce(said);
    if (problem && refusal && (again || refusal !== latest.spoken)) {
      announce(refusal);
      sections.get(problem.section)?.problem.scrollIntoView({ block: "nearest" });
    }
    latest.spoken = refusal;
  }

  async function takeToTable() {
    await latest.sent;
    const { form } = latest;
    if (!form || !sheet.open) return;
    if (!form.moment && form.problem) {
      reveal(form.problem.section);
      draw({ ...form, said: "", problem: { ...form.problem, refused: true } });
      return speak(true);
    }
    sheet.close();
    const { sitting } = await run({ do: "setup-play" });
    if (form.hints && sitting?.turn) hintAtRest();
  }

  await send({ do: "setup" });
  reveal(latest.form?.problem?.section ?? "played");
  // An opening fold scrolls itself into view, but a new form must show which game it is for.
  const showGame = () => page.parentElement?.scrollTo(0, 0);
  if (!latest.form?.begun)
    sections.get("cards")?.element.addEventListener("toggle", showGame, { once: true });
}

/** @type {Sure} agreeing closes every sheet, so the form is opened again */
function sure({ title, text, verb }, act) {
  askFirst(title, text, verb, () => ask({ do: act }).then(openSetup));
}

/** Asks for the hint once the deal has been shown, unless the player has gone elsewhere by then. */
function hintAtRest() {
  const { body } = document;
  const watcher = new MutationObserver(look);
  function look() {
    if (body.dataset.phase === "waiting") return;
    watcher.disconnect();
    if (body.dataset.phase?.startsWith("your-")) showHint();
  }
  watcher.observe(body, { attributeFilter: ["data-phase"] });
  look();
}
