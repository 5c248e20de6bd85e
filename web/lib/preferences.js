// Putting the settings into effect.
/** @import { Preferences } from "../types.js" */
import { sayBooks } from "./books.js";
import { ask } from "./commands.js";
import { set } from "./dom.js";
import { setPace } from "./motion.js";
import { enableSound } from "./sound.js";
import { nameThePlayer } from "./words.js";

const deviceIsLight = matchMedia("(prefers-color-scheme: light)");

export const settings = /** @type {Preferences} */ ({});

/** @param {Preferences} chosen */
export function applySettings(chosen) {
  if (JSON.stringify(chosen) === JSON.stringify(settings)) return;
  Object.assign(settings, chosen);
  paint();
  setPace(chosen.pace);
  enableSound(chosen.sound);
  sayBooks(chosen.words === "books");
  nameThePlayer(chosen.name);
  dispatchEvent(new Event("settingschange"));
}

function paint() {
  const { theme, cloth, backs, fourColour, largeFaces, textSize } = settings;
  const root = set(document.documentElement, {
    "data-light": theme === "device" ? deviceIsLight.matches : theme === "light",
    "data-cloth": cloth,
    "data-backs": backs,
    "data-four-colour": fourColour,
    "data-large-faces": largeFaces,
    "data-text-size": textSize,
  });
  const page = getComputedStyle(root).getPropertyValue("--page");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", page);
}

/**
 * Takes effect at once, even while Python is still loading.
 * @param {keyof Preferences} name
 * @param {string | boolean} value
 */
export function changeSetting(name, value) {
  applySettings({ ...settings, [name]: value });
  return ask({ do: "set", name, value });
}

deviceIsLight.addEventListener("change", () => settings.theme && paint());
