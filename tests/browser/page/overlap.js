// Run in the page by overlap.py. Lists what overlaps, spills, leaves the screen or is too small, on the
// topmost layer, in each of the fonts.
({ fonts, width, height, notches: [top, sides, bottom] }) => {
  if (innerWidth !== width || innerHeight !== height) throw new Error("the page was not resized");
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }

  const CONTROLS = "button, input, select, textarea, summary, progress";
  const SOLIDS = `${CONTROLS}, .card, .portrait, .bubble, .pad`;
  const UNSEEN = ".unseen, .confetti, [inert], svg, option, textarea *";
  const KEYS = ".key, .tool, .button, .round, .tile, .item, .chip";
  const SLACK = 1.5;
  const SMALLEST_KEY = 40;
  // 11 px at the usual size, and it must grow as the browser's size and the setting do.
  const SMALLEST_TEXT = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) * 0.687;
  const forcedColours = matchMedia("(forced-colors: active)").matches;
  const layer = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const screen = { left: sides, top, right: innerWidth - sides, bottom: innerHeight - bottom };

  const styles = new Map();
  function styleOf(element) {
    if (!styles.has(element)) {
      const { overflowY, textOverflow, position, fontSize } = getComputedStyle(element);
      styles.set(element, { overflowY, textOverflow, position, fontSize: Number.parseFloat(fontSize) });
    }
    return styles.get(element);
  }

  const seen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !element.closest(UNSEEN);
  const boxOf = (element) => element.getBoundingClientRect().toJSON();
  const shared = (one, two) => ({
    left: Math.max(one.left, two.left),
    top: Math.max(one.top, two.top),
    right: Math.min(one.right, two.right),
    bottom: Math.min(one.bottom, two.bottom),
  });
  const solid = (box) => Math.min(box.right - box.left, box.bottom - box.top) > SLACK;
  const spillsAcross = (box, frame) => Math.max(frame.left - box.left, box.right - frame.right) > SLACK;
  const spillsDown = (box, frame) => Math.max(frame.top - box.top, box.bottom - frame.bottom) > SLACK;

  function* parts() {
    for (const element of [...layer.querySelectorAll(SOLIDS)].filter(seen)) {
      const label = (element.ariaLabel ?? element.textContent).trim().slice(0, 24);
      yield { element, name: `<${element.className || element.localName}> ${label}`, box: boxOf(element) };
    }
    const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { parentElement: element, data } = texts.currentNode;
      if (!data.trim() || !seen(element)) continue;
      const range = new Range();
      range.selectNodeContents(texts.currentNode);
      for (const line of range.getClientRects()) {
        // A line's box is taller than its letters.
        const box = {
          ...line.toJSON(),
          top: line.top + line.height / 5,
          bottom: line.bottom - line.height / 6,
        };
        yield { element, name: `“${data.trim().slice(0, 32)}”`, box, text: true };
      }
    }
  }

  /** Notes what a part scrolls in and how much of it shows, and says if some of it can never be seen. */
  function frame(part) {
    if (part.text && styleOf(part.element).textOverflow === "ellipsis") {
      const { left, right } = shared(part.box, boxOf(part.element));
      Object.assign(part.box, { left, right });
    }
    const control = part.text && part.element.closest(SOLIDS);
    if (control && (spillsAcross(part.box, boxOf(control)) || spillsDown(part.box, boxOf(control)))) {
      part.fault = "spills out of its box";
    }
    // A held card may sink over the foot of the screen, so long as its rank and suit show and can be tapped.
    if (part.element.matches(".hand .card") && part.box.top + SMALLEST_KEY <= screen.bottom) {
      part.box.bottom = Math.min(part.box.bottom, screen.bottom);
    }
    part.shown = part.box;
    for (let up = part.text ? part.element : part.element.parentElement; up; up = up.parentElement) {
      const { overflowY, textOverflow, position } = styleOf(up);
      part.stuck ||= position === "sticky";
      if (overflowY !== "visible") {
        const [window, scrolls] = [boxOf(up), /auto|scroll/.test(overflowY)];
        const cut = spillsAcross(part.shown, window) || (!scrolls && spillsDown(part.shown, window));
        if (cut && textOverflow !== "ellipsis" && solid(part.shown)) part.fault ??= "is cut off";
        if (scrolls && up.scrollHeight > up.clientHeight) part.scroller ??= up;
        part.shown = shared(part.shown, window);
      }
      if (up === layer) break;
    }
    if (spillsAcross(part.shown, screen) || (!part.scroller && spillsDown(part.shown, screen))) {
      part.fault ??= "leaves the screen";
    }
    return part;
  }

  /** A thing may lie on what holds it, cards may be fanned, and a label may be drawn on its own input. */
  function mayTouch(one, two) {
    const [a, b] = [one.element, two.element];
    const holds = (outer, inner) => !outer.text && outer.element.contains(inner.element);
    const within = (selector) => a.closest(selector) && a.closest(selector) === b.closest(selector);
    return (
      // A line cut short by an ellipsis has two boxes.
      (a === b && styleOf(a).textOverflow === "ellipsis") ||
      holds(one, two) ||
      holds(two, one) ||
      (a.matches(".card") &&
        b.matches(".card") &&
        (a.parentElement === b.parentElement || within(".hand"))) ||
      (one.text !== two.text && within("label")) ||
      (one.stuck !== two.stuck && one.scroller && one.scroller === two.scroller)
    );
  }

  function hardToMakeOut({ element, box, text }) {
    if (text) return styleOf(element).fontSize < SMALLEST_TEXT && "is too small to read";
    if (!element.matches(KEYS)) return false;
    if (Math.min(box.width, box.height) < SMALLEST_KEY - 0.5) return "is too small to tap";
    const edgeless = forcedColours && getComputedStyle(element).borderTopStyle === "none";
    return edgeless && "has no edge in forced colours";
  }

  function faultsIn({ font, serif }) {
    document.body.style.fontFamily = font;
    document.body.style.setProperty("--serif", serif);
    const all = [...parts()].map(frame);
    const faults = all.flatMap((part) =>
      [part.fault, hardToMakeOut(part)].filter(Boolean).map((fault) => `${part.name} ${fault}`),
    );
    for (const [index, one] of all.entries()) {
      for (const two of all.slice(index + 1)) {
        const side = one.scroller === two.scroller ? "box" : "shown";
        if (solid(shared(one[side], two[side])) && !mayTouch(one, two)) {
          faults.push(`${one.name} overlaps ${two.name}`);
        }
      }
    }
    const { scrollWidth, scrollHeight } = document.scrollingElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
    if (all.length < 2) faults.push("nothing is on the screen");
    return faults;
  }

  return Object.fromEntries(Object.entries(fonts).map(([name, font]) => [name, faultsIn(font)]));
};
