/** @import { PythonFiles } from "./types.js" */

/**
 * What the builder wrote into the page: its stamp, the first visit's home view, and Python's files.
 * @type {{stamp: string, home: any, python: PythonFiles}}
 */
export const build = JSON.parse(document.getElementById("release")?.textContent ?? "");

/** The site's folder. */
export const site = new URL("../", import.meta.url);
