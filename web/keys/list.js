// The sheet that lists the keys.
import { h } from "../lib/dom.js";
import { settings } from "../lib/preferences.js";
import { openSheet } from "../lib/sheet.js";
import { loadStyles } from "../lib/styles.js";
import { KEYS } from "../words/keys.js";

export async function openKeyList() {
  await loadStyles("keys");
  const groups = Object.entries(KEYS.groups).flatMap(([title, keys]) => [
    h("h3", {}, title),
    h(
      "ul",
      {},
      keys.map(([key, use]) => h("li", {}, h("kbd", {}, key), " ", h("span", {}, use))),
    ),
  ]);
  openSheet(KEYS.title, "key-list", !settings.keys && h("p", {}, KEYS.off), groups);
}
