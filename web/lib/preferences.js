// Putting the settings into effect.
/** @import { Preferences } from "../types.js" */
import { set } from "./dom.js";
import { ask } from "./link.js";
import { setPace } from "./motion.js";
import { enableSound } from "./sound.js";

const deviceIsLight = matchMedia("(prefers-color-scheme: light)");

/** @type {Preferences} */
export let settings;

/** @param {Preferences} chosen */
export function applySettings(chosen) {
  settings = chosen;
  const light = chosen.theme === "device" ? deviceIsLight.matches : chosen.theme === "light";
  set(document.documentElement, { "data-light": light, "data-four-colour": chosen.fourColour });
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", light ? "#f4e9d8" : "#1e1420");
  setPace(chosen.pace);
  enableSound(chosen.sound);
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

deviceIsLight.addEventListener("change", () => settings && applySettings(settings));
