// The browser's storage, for the page's own notes. None of them is a save, so a refusal is no loss.

/**
 * Where storage is blocked, merely touching it throws.
 * @template T
 * @param {() => T} use
 */
export function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * A value kept as JSON under one key.
 * @template T
 */
export class Note {
  #area;
  #key;

  /**
   * @param {"localStorage" | "sessionStorage"} area
   * @param {string} key
   */
  constructor(area, key) {
    this.#area = area;
    this.#key = key;
  }

  /** @returns {T | undefined} */
  read() {
    return ifAllowed(() => JSON.parse(window[this.#area].getItem(this.#key) ?? ""));
  }

  /** @param {T} value */
  write(value) {
    ifAllowed(() => window[this.#area].setItem(this.#key, JSON.stringify(value)));
  }

  erase() {
    ifAllowed(() => window[this.#area].removeItem(this.#key));
  }
}

/**
 * A number that changes if any of these texts does.
 * @param {Record<string, string>} texts
 */
export function checksum(texts) {
  let sum = 0;
  for (const key of Object.keys(texts).sort()) {
    const text = key + texts[key];
    for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  }
  return sum;
}
