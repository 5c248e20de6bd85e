// Runs Python off the page's thread. The first message starts it, and each later one is a request.
/** @import { SiteFile, WorkerNews, WorkerStart } from "./types.js" */
import { installGame } from "./python.js";

/** The share of the progress bar that the downloads fill. Starting Python takes the rest. */
const DOWNLOADS = 0.9;
const nativeFetch = fetch.bind(self);

self.onmessage = (/** @type {MessageEvent<WorkerStart>} */ { data }) => {
  const started = start(data);
  started.catch(fail);
  self.onmessage = (/** @type {MessageEvent<string>} */ { data: request }) =>
    started.then((handle) => tell({ reply: handle(request) })).catch(fail);
};

/** @param {WorkerStart} settings */
async function start({ python, site, touchPoints, pulse }) {
  // Pyodide's guard against a WebKit crash tells an iPad by this, and workers lack it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  const holdsPulse = holdForLife(pulse);
  const address = (/** @type {SiteFile} */ file) => new URL(file.path, site).href;

  const files = [python.wasm, python.stdlib, python.micropip, python.wheel];
  const responses = new Map(
    files.map((file) => [address(file), download(address(file), file === python.wasm ? "wasm" : "")]),
  );
  const size = files.reduce((sum, file) => sum + file.size, 0);
  const counted = reportProgress([...responses.values()], size);
  const modules = Promise.all([importModule(address(python.loader)), importModule(address(python.glue))]);
  Promise.all([counted, modules]).then(() => tell({ downloaded: true }), fail);
  supervisePyodide(responses);

  const [[loader, glue]] = await Promise.all([modules, ...responses.values()]);
  const pyodide = loader
    .loadPyodide({
      indexURL: new URL(".", address(python.wasm)).href,
      stdLibURL: address(python.stdlib),
      lockFileContents: python.lock,
      createPyodideModule: glue.default,
    })
    .catch((/** @type {Error} */ error) => {
      throw new Error(`Python could not start: ${error.message}`);
    });
  const read = async (/** @type {SiteFile} */ file) =>
    new Uint8Array(await (await fetch(address(file))).arrayBuffer());
  const handle = await installGame(pyodide, python, read);
  responses.clear();
  tell({ progress: 1 });
  tell({ ready: true, holdsPulse: await holdsPulse });
  return handle;
}

/**
 * When a download or the compilation fails, Pyodide only logs it and then waits for ever. So it is handed
 * responses that have been checked, and its compilation is watched.
 * @param {Map<string, Promise<Response>>} responses by address
 */
function supervisePyodide(responses) {
  self.fetch = (request, options) => responses.get(String(request)) ?? nativeFetch(request, options);
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (response, imports) => {
    const compiled = instantiate(response, imports);
    compiled.catch((error) => fail(new Error(`This browser could not compile Python: ${error.message}`)));
    return compiled;
  };
}

/**
 * @param {string} address
 * @param {string} type a word that the file's MIME type must contain
 */
async function download(address, type) {
  const name = address.split("/").pop();
  const response = await nativeFetch(address).catch(() => {
    throw new Error(`${name} could not be downloaded. It is blocked, or there is no connection.`);
  });
  if (!response.ok) throw new Error(`${name} could not be downloaded: the server said ${response.status}.`);
  const sent = response.headers.get("Content-Type") ?? "none";
  if (!sent.includes(type)) throw new Error(`The server sent ${name} with the wrong MIME type, ${sent}.`);
  return response;
}

/** @param {string} address */
function importModule(address) {
  return import(address).catch(async (error) => {
    await download(address, "javascript"); // An import's own error doesn't name the cause.
    throw error;
  });
}

/**
 * Counts the bytes as they arrive, and leaves each response unread.
 * @param {Promise<Response>[]} responses
 * @param {number} size of them all
 */
function reportProgress(responses, size) {
  let arrived = 0;
  const count = async (/** @type {Response} */ response) => {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.clone().body).getReader();
    try {
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        arrived += part.value.length;
        tell({ progress: DOWNLOADS * Math.min(arrived / size, 1) });
      }
    } catch {
      fail(new Error(`The download of ${response.url.split("/").pop()} was cut short.`));
    }
  };
  return Promise.all(responses.map((response) => response.then(count)));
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

/** @param {Error & {type?: string}} error */
function fail(error) {
  // Python's errors have a type, and a traceback whose last line is the cause.
  if (error.type) console.error(error.message);
  const message = String(error.message ?? error);
  tell({ failed: error.type ? `Python failed: ${message.trim().split("\n").pop()}` : message });
}
