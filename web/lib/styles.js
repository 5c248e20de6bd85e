// Style sheets that the first bid doesn't need. Each is fetched by the screens that use it.
import { h } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const fetched = new Map();

/**
 * Settles even if the sheet can't be had, since a plain screen is better than none.
 * @param {string} name of a file in styles/
 */
export function loadStyles(name) {
  const href = new URL(`../styles/${name}.css`, import.meta.url).href;
  const add = (/** @type {(event: Event) => void} */ done) =>
    document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  if (!fetched.has(name)) fetched.set(name, new Promise(add));
  return fetched.get(name);
}
