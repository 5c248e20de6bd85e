// Installs the game in Pyodide. It needs no browser, so the tests and benchmarks run it under Node too.
/** @import { Pyodide, PythonFiles } from "./types.js" */

/** What Python raises for a module or a file that is still to come. */
const NOT_HERE_YET = ["ModuleNotFoundError", "ImportError", "FileNotFoundError"];

/**
 * The zip inside a .pack file.
 * @param {Blob} pack
 */
export async function unpacked(pack) {
  const zip = pack.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(zip).arrayBuffer());
}

/**
 * @param {Pyodide} pyodide
 * @param {PythonFiles} files
 * @param {Blob} micropip
 * @param {Blob} wheel
 */
export async function installGame(pyodide, files, micropip, wheel) {
  const wheelPath = `/tmp/${files.wheel.path.split("/").pop()?.replace(".pack", "")}`;
  pyodide.FS.writeFile("/tmp/micropip.zip", await unpacked(micropip));
  pyodide.FS.writeFile(wheelPath, await unpacked(wheel));
  const handle = /** @type {(request: string) => string} */ (
    await pyodide.runPythonAsync(`
      import sys
      sys.path.append("/tmp/micropip.zip")
      import micropip
      await micropip.install("emfs:${wheelPath}", deps=False)
      from spades.app.entry import handle
      handle
    `)
  );
  let whole = false;
  return {
    /**
     * @param {string} request
     * @returns {string | null} null if it must be asked again after `addLater`
     */
    answer(request) {
      try {
        return handle(request);
      } catch (error) {
        if (!whole && NOT_HERE_YET.includes(/** @type {{type: string}} */ (error).type)) return null;
        throw error;
      }
    },

    /** @param {Blob[]} packs all of `files.later` */
    async addLater(packs) {
      const extractDir = String(pyodide.runPython("import site; site.getsitepackages()[0]"));
      for (const zip of await Promise.all(packs.map(unpacked)))
        pyodide.unpackArchive(zip, "zip", { extractDir });
      pyodide.runPython("import importlib; importlib.invalidate_caches()");
      whole = true;
    },
  };
}
