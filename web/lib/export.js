// Hands the player all their progress as a file.
import { ask } from "./commands.js";
import { h } from "./dom.js";

export async function exportProgress() {
  const { answer } = await ask({ do: "export" });
  if (answer) download(answer);
}

/** @param {{name: string, text: string}} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: name }).click();
  // Safari reads the file only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  dispatchEvent(new Event("exported"));
}
