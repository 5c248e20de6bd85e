// Runs Python off the page's thread. The first message starts it, and each later one is an order.
/** @import { SiteFile, WorkerNews, WorkerOrder, WorkerStart } from "./types.js" */
import { DOWNLOAD } from "../words/platform.js";
import { installGame, unpacked } from "./install.js";

/** The share of the progress bar that the downloads fill. Starting Python takes the rest. */
const DOWNLOADS = 0.9;
/** A connection that is silent for this long is given up. */
const STALLED_MS = 30_000;
const nativeFetch = fetch.bind(self);

self.onmessage = (/** @type {MessageEvent<WorkerStart>} */ { data: settings }) => {
  const started = start(settings);
  started.catch(fail);
  self.onmessage = (/** @type {MessageEvent<WorkerOrder>} */ { data }) => {
    if ("request" in data) started.then((app) => tell({ reply: app.answer(data.request) })).catch(fail);
    else fetchLater(settings, started);
  };
};

/** @param {WorkerStart} settings */
async function start({ python, site, touchPoints, lifeLock, cached }) {
  // Pyodide's guard against a WebKit crash tells an iPad by this, and workers lack it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  const holdsLock = holdForLife(lifeLock);
  const address = (/** @type {SiteFile} */ file) => new URL(file.path, site).href;

  const count = counter([python.wasm, python.stdlib, python.micropip, python.wheel]);
  const read = (/** @type {SiteFile} */ file) => download(address(file)).then((body) => count(file, body));
  const wasm = download(address(python.wasm), "wasm");
  const archives = Promise.all([python.stdlib, python.micropip, python.wheel].map(read));
  const modules = Promise.all([python.loader, python.glue].map(address).map(importModule));
  // A copy is counted, because a browser keeps compiled code only for the response that it fetched.
  // From the offline copy, counting would take longer than reading.
  const counted = cached ? wasm : wasm.then((response) => count(python.wasm, response.clone()));
  Promise.all([archives, modules, counted]).then(() => tell({ downloaded: true }), fail);

  const stdlib = archives.then(async ([packed]) => new Response(await unpacked(packed)));
  supervisePyodide(
    new Map([
      [address(python.wasm), wasm],
      [address(python.stdlib), stdlib],
    ]),
    counted,
  );
  stdlib.catch((error) => archives.then(() => fail(new Error(DOWNLOAD.notStarted(error.message))), fail));
  const [[loader, glue]] = await Promise.all([modules, wasm]);
  const pyodide = await loader
    .loadPyodide({
      indexURL: new URL(".", address(python.wasm)).href,
      stdLibURL: address(python.stdlib),
      lockFileContents: python.lock,
      createPyodideModule: glue.default,
    })
    .catch(async (/** @type {Error} */ error) => {
      await Promise.all([archives, counted]);
      throw new Error(DOWNLOAD.notStarted(error.message));
    });
  const [, micropip, wheel] = await archives;
  const app = await installGame(pyodide, python, micropip, wheel);
  self.fetch = nativeFetch;
  tell({ progress: 1 });
  tell({ ready: true, holdsLock: await holdsLock });
  return app;
}

/**
 * @param {WorkerStart} settings
 * @param {ReturnType<typeof start>} started
 */
async function fetchLater({ python, site }, started) {
  const app = await started;
  const connection = new AbortController();
  const watchdog = { timer: 0 };
  const wind = () => {
    clearTimeout(watchdog.timer);
    watchdog.timer = setTimeout(() => connection.abort(), STALLED_MS);
  };
  const count = counter(python.later, wind);
  const read = async (/** @type {SiteFile} */ file) =>
    count(file, await download(new URL(file.path, site).href, "", connection.signal));
  try {
    wind();
    await app.addLater(await Promise.all(python.later.map(read)));
    tell({ laterFailure: null });
  } catch (error) {
    tell({ laterFailure: connection.signal.aborted ? DOWNLOAD.stalled : causeOf(error) });
  }
  clearTimeout(watchdog.timer);
  connection.abort();
}

/**
 * When a download or the compilation fails, Pyodide only logs it and then waits for ever. So it is handed
 * responses that have been checked, and its compilation is watched.
 * @param {Map<string, Promise<Response>>} responses by address
 * @param {Promise<unknown>} wasmArrived
 */
function supervisePyodide(responses, wasmArrived) {
  self.fetch = (request, options) => responses.get(String(request)) ?? nativeFetch(request, options);
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (response, imports) => {
    const compiled = instantiate(response, imports);
    // A broken download fails the compilation too, and is then the cause to name.
    compiled.catch((error) =>
      wasmArrived.then(() => fail(new Error(DOWNLOAD.notCompiled(error.message))), fail),
    );
    return compiled;
  };
}

/**
 * @param {string} address
 * @param {string} [type] a word that the file's MIME type must contain
 * @param {AbortSignal} [signal]
 */
async function download(address, type = "", signal) {
  const response = await nativeFetch(address, { signal }).catch(() => {
    throw new Error(DOWNLOAD.blocked(nameOf(address)));
  });
  if (!response.ok) throw new Error(DOWNLOAD.refused(nameOf(address), response.status));
  const sent = response.headers.get("Content-Type") ?? "none";
  if (!sent.includes(type)) throw new Error(DOWNLOAD.mistyped(nameOf(address), sent));
  return response;
}

/** @param {string} address */
function nameOf(address) {
  return address.slice(address.lastIndexOf("/") + 1);
}

/** @param {string} address */
function importModule(address) {
  return import(address).catch(async (error) => {
    await download(address, "javascript"); // An import's own error doesn't name the cause.
    throw error;
  });
}

/**
 * Makes the function that reads each of these files, and reports how much of them all has come.
 * @param {SiteFile[]} files
 * @param {() => void} [onBytes]
 * @returns {(file: SiteFile, response: Response) => Promise<Blob>}
 */
function counter(files, onBytes) {
  const whole = files.reduce((sum, file) => sum + file.gzipped, 0);
  let arrived = 0;
  return async (file, response) => {
    const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
    const parts = [];
    let size = 0;
    try {
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        if (!file.path.endsWith(".wasm")) parts.push(part.value);
        size += part.value.length;
        arrived += (part.value.length * file.gzipped) / file.size;
        tell({ progress: DOWNLOADS * Math.min(arrived / whole, 1) });
        onBytes?.();
      }
    } catch {
      throw new Error(DOWNLOAD.cutShort(nameOf(file.path)));
    }
    // Without a Content-Length, a connection that closes early looks like the end of the file.
    if (size < file.size) throw new Error(DOWNLOAD.cutShort(nameOf(file.path)));
    return new Blob(parts);
  };
}

/**
 * @param {string} lock
 * @returns {Promise<boolean>} false where locks are missing or blocked
 */
function holdForLife(lock) {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(false);
    navigator.locks.request(lock, () => new Promise(() => resolve(true))).catch(() => resolve(false));
  });
}

/** @param {WorkerNews} news */
function tell(news) {
  self.postMessage(news);
}

/** @param {unknown} error */
function fail(error) {
  tell({ failed: causeOf(error) });
}

/** @param {unknown} thrown */
function causeOf(thrown) {
  const error = /** @type {Error & {type?: string}} */ (thrown);
  const message = String(error.message ?? error);
  if (!error.type) return message;
  // Python's errors have a type, and a traceback whose last line is the cause.
  console.error(message);
  return DOWNLOAD.pythonFailed(message.trim().split("\n").at(-1) ?? "");
}
