// The baseline: Pyodide as it comes, installing the game's wheel as its documentation says to.
import { loadPyodide } from "./pyodide.mjs";
import wheels from "./wheels.js";

const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL(wheels.micropip, location).href);
await pyodide.pyimport("micropip").install(new URL(wheels.game, location).href);
const { handle } = pyodide.pyimport("spades.app.entry");
const send = (command) =>
  JSON.parse(handle(JSON.stringify({ ...command, today: "2027-01-01", entropy: "0" })));
send({ do: "open", stored: {} });
self.postMessage(send({ do: "start", level: 1 }).sitting.phase);
