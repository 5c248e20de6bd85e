// The address parameters.

const parameters = new URLSearchParams(location.search);

export const instant = parameters.get("speed") === "instant";

/** Fixes the next new match only. */
export let seed = parameters.get("seed");

export function spendSeed() {
  seed = null;
}
