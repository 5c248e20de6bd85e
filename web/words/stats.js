// The words of the statistics.

export const STATS = {
  fair: "Are the deals fair?",
  deals: ["Dealt", "You and Ace", "Duke and Vex", "By chance"],
  /** @param {number} hands */
  awaitingPar: (hands) => `The Expert is still playing ${hands} of your hands.`,
  title: "Statistics",
  waiting: "Counting…",
  empty: "Play a hand, and your record starts here.",
  trend: "The trend",
  trendEnds: ["Earlier", "Latest"],
  /** @param {number} hands */
  eachPoint: (hands) => `Each point on these four lines is ${hands} hands.`,
  /** @param {number} hands */
  noTrends: (hands) => `Trends appear after ${2 * hands} hands.`,
  matches: ["Matches", "Played", "Won"],
  mistakes: "Costliest mistakes",
  /** @type {(times: number, cost: number) => string} */
  mistakeNote: (times, cost) => `${cost} points, from ${times} ${times === 1 ? "move" : "moves"}`,
  past: "Your last matches",
};

export const HABIT = {
  examples: "From your own hands",
  none: "The hands that held these mistakes are no longer kept.",
};
