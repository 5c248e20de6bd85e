// The celebration of a win: a shower of suits.
import { suitSign } from "../lib/art.js";
import { h, vars } from "../lib/dom.js";
import { move, movementAllowed } from "../lib/motion.js";
import { sound } from "../lib/sound.js";

const SHOWERS = { win: { pieces: 32, spread: 900 }, grand: { pieces: 90, spread: 3500 } };

/**
 * @param {HTMLElement} stage
 * @param {keyof typeof SHOWERS} cheer
 */
export async function celebrate(stage, cheer) {
  sound(cheer);
  if (!movementAllowed()) return;
  const { pieces, spread } = SHOWERS[cheer];
  const bits = Array.from({ length: pieces }, (_, index) =>
    vars(h("i", {}, suitSign("SHCD"[index % 4])), { across: Math.random(), size: 0.6 + Math.random() }),
  );
  const shower = h("div.confetti", { "aria-hidden": "true" }, bits);
  stage.append(shower);
  const falls = bits.map((bit) => {
    const transform = `translate(${(Math.random() - 0.5) * 40}vw, 110vh) rotate(${Math.random() * 900 - 450}deg)`;
    const options = { delay: Math.random() * spread, easing: "cubic-bezier(0.3, 0.2, 0.7, 0.8)" };
    return move(bit, [{ transform: "none" }, { transform }], 2000 + Math.random() * 1200, options);
  });
  await Promise.all(falls);
  shower.remove();
}
