/** @import { FirstVisit, PythonFiles } from "./types.js" */

/** @param {string} id */
function written(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "");
}

/**
 * What the builder wrote into the page: its stamp, Python's files, and the replies of a first visit.
 * @type {{stamp: string, python: PythonFiles, firstVisit: () => FirstVisit}}
 */
export const build = { ...written("release"), firstVisit: () => written("first-visit") };

/** The site's folder. */
export const site = new URL(".", location.href);
