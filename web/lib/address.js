// The address parameters.

const parameters = new URLSearchParams(location.search);

export const instant = parameters.get("speed") === "instant";

/** Each is null once it is spent. */
export const address = {
  /** Fixes the next new match only. */
  seed: parameters.get("seed"),
  /** Home shows its ladder, until the player chooses another or starts a match. */
  game: parameters.get("game"),
};
