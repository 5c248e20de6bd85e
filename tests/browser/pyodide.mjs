// Installs a built site's game in its own Pyodide, then runs the Python code on standard input.
// Usage: node pyodide.mjs SITE_FOLDER
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { installGame } from "../../web/platform/python.js";

const code = await text(process.stdin);
const inSite = (file) => join(process.argv[2], file.path);
const page = readFileSync(inSite({ path: "index.html" }), "utf8");
const { python } = JSON.parse(page.match(/id="release">(.*?)<\/script>/)[1]);
try {
  const { loadPyodide } = await import(pathToFileURL(inSite(python.loader)));
  const pyodide = await loadPyodide({
    indexURL: dirname(inSite(python.wasm)),
    stdLibURL: inSite(python.stdlib),
    lockFileContents: python.lock,
  });
  await installGame(Promise.resolve(pyodide), python, async (file) => readFileSync(inSite(file)));
  await pyodide.runPythonAsync(code);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
