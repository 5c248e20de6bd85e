// Installs a built site's game in its own Pyodide, then runs the Python code on standard input.
// Usage: node pyodide.mjs SITE_FOLDER [--first-bid]
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { installGame, unpacked } from "../../web/platform/install.js";

const code = await text(process.stdin);
const inSite = (file) => join(process.argv[2], file.path);
const page = readFileSync(inSite({ path: "index.html" }), "utf8");
const { python } = JSON.parse(page.match(/id="release">(.*?)<\/script>/)[1]);
const read = (file) => new Blob([readFileSync(inSite(file))]);
try {
  const stdLibURL = inSite({ path: "stdlib.zip" });
  writeFileSync(stdLibURL, await unpacked(read(python.stdlib)));
  const { loadPyodide } = await import(pathToFileURL(inSite(python.loader)));
  const indexURL = dirname(inSite(python.wasm));
  const pyodide = await loadPyodide({ indexURL, stdLibURL, lockFileContents: python.lock });
  const game = await installGame(pyodide, python, read(python.micropip), read(python.wheel));
  if (process.argv[3] !== "--first-bid") await game.addLater(python.later.map(read));
  await pyodide.runPythonAsync(code);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
