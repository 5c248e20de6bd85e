// Installs the game in Pyodide. It needs no browser, so the tests and benchmarks run it under Node too.
/** @import { Pyodide, PythonFiles, SiteFile } from "./types.js" */

/**
 * @param {Promise<Pyodide>} starting
 * @param {PythonFiles} files
 * @param {(file: SiteFile) => Promise<Uint8Array>} read
 * @returns {Promise<(request: string) => string>} the game's one entry point
 */
export async function installGame(starting, files, read) {
  const [pyodide, micropip, wheel] = await Promise.all([starting, read(files.micropip), read(files.wheel)]);
  const wheelPath = `/tmp/${files.wheel.path.split("/").pop()}`;
  pyodide.FS.writeFile("/tmp/micropip.whl", micropip);
  pyodide.FS.writeFile(wheelPath, wheel);
  const handle = await pyodide.runPythonAsync(`
    import sys
    sys.path.append("/tmp/micropip.whl")
    import micropip
    await micropip.install("emfs:${wheelPath}", deps=False)
    from spades.app.entry import handle
    handle
  `);
  return /** @type {(request: string) => string} */ (handle);
}
