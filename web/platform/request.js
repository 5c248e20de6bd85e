/**
 * A command, with the two things that Python never finds out for itself: the date, and chance.
 * @param {object} command
 * @param {string} [entropy]
 */
export function requestFor(command, entropy = freshEntropy()) {
  return { ...command, today: today(), entropy };
}

/** The local date, as in 2027-01-31. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function freshEntropy() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
