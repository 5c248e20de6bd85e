// Handing text or a link to a friend.
import { SHARE } from "../words/sheets.js";
import { icon } from "./art.js";
import { h } from "./dom.js";
import { openSheet } from "./sheet.js";

/** Without parameters, so that a seed is not passed on. */
export function siteAddress() {
  return location.origin + location.pathname;
}

/**
 * @param {string} label
 * @param {() => {text: string, url?: string}} content
 */
export function shareButton(label, content) {
  return h(
    "button.button",
    { "data-action": "share", onclick: () => share(content()) },
    icon("share"),
    label,
  );
}

/** @param {{text: string, url?: string}} content */
async function share(content) {
  try {
    return await navigator.share(content);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  // Many desktop browsers have no share sheet.
  const text = content.url ?? content.text;
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  const box = h("textarea.copy", { readonly: true, translate: "no", rows: 5, "aria-label": SHARE.box }, text);
  openSheet(SHARE.title, "question", h("p", {}, copied ? SHARE.copied : SHARE.copy), box);
}
