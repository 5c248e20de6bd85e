// Runs one function of compiler.py in Pyodide, with a folder of this machine mounted at /job.
// Usage: node compiler.mjs RUNTIME_FOLDER STANDARD_LIBRARY JOB_FOLDER FUNCTION
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, stdLibURL, job, task] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
  // A fixed hash seed keeps the bytecode the same from one build to the next. Tracebacks keep their
  // lines but lose their columns, which are a large part of bytecode.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ indexURL, stdLibURL, env });
  pyodide.mountNodeFS("/job", job);
  pyodide.runPython(readFileSync(new URL("compiler.py", import.meta.url), "utf8"));
  await pyodide.globals.get(task)();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
