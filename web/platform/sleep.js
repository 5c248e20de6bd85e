/** @param {number} ms */
export function sleep(ms) {
  return new Promise((resume) => setTimeout(resume, ms));
}
