// Keys and cards answer on release, so that sliding off cancels and a hurried tap does no harm.

/** In milliseconds. A touch's click can come this long after the finger has lifted. */
const CLICK_DELAY = 400;

/** When a pointer last ended a press, until the click that follows from that has come. */
const pointer = { releasedAt: -Infinity };
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => {
    pointer.releasedAt = -Infinity;
  });
}

/**
 * Makes the buttons in `group` answer presses.
 * @param {HTMLElement} group
 * @param {(button: HTMLElement) => void} choose
 */
export function onPress(group, choose) {
  /** @type {{button: HTMLElement, pointer: number} | null} */
  let press = null;
  const release = () => {
    press?.button.classList.remove("pressed");
    press = null;
  };

  group.addEventListener("pointerdown", (event) => {
    release();
    const button = buttonAt(event.target);
    if (!button || event.button !== 0) return;
    // A finger is then told what it is over, as a mouse is, and nothing needs measuring.
    /** @type {Element} */ (event.target).releasePointerCapture(event.pointerId);
    press = { button, pointer: event.pointerId };
    button.classList.add("pressed");
  });
  addEventListener("pointermove", ({ target }) =>
    press?.button.classList.toggle("pressed", buttonAt(target) === press.button),
  );
  addEventListener("pointercancel", release);
  addEventListener("pointerup", ({ pointerId, target, timeStamp }) => {
    if (press?.pointer !== pointerId) return;
    const { button } = press;
    release();
    pointer.releasedAt = timeStamp;
    if (buttonAt(target) === button) choose(button);
  });
  // Keyboards and screen readers click with no pointer, and Firefox's clicks look just like a mouse's.
  group.addEventListener("click", (event) => {
    const button = buttonAt(event.target);
    const handled = event.isTrusted && event.timeStamp - pointer.releasedAt < CLICK_DELAY;
    if (button && !handled) choose(button);
  });
}

/** @param {EventTarget | null} target */
export function buttonAt(target) {
  return target instanceof Element
    ? /** @type {HTMLElement | null} */ (target.closest("button:enabled"))
    : null;
}
