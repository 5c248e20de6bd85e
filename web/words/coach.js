// The words of the coach's sheets: Why?, Read the table, the plan and Show me.

export const WHY = {
  title: "Why?",
  table: "The best moves, side by side",
  move: "Move",
  best: "Best",
  played: "Yours",
  cost: "Points lost",
  unknown: "–",
  nothing: "There is nothing more to weigh here.",
  spread: "Chance of taking so many tricks (%)",
  /** @param {[number, number][]} bars */
  spreadSpoken: (bars) =>
    `Your chance of taking each number of tricks. ${bars.map(([tricks, chance]) => `${tricks}: ${chance}%`).join(", ")}`,
};

export const READING = {
  title: "Read the table",
  certain: "Certain",
  likely: "Likely",
  nothingCertain: "Nothing is certain yet.",
  nothingLikely: "No guess is good enough to mention.",
  ask: "Show what is likely",
  isHelp: "These are the Expert’s guesses, so they count as help.",
  noHelp: "Guesses count as help, which this hand is played without.",
};

export const PLAN = { title: "A plan for the hand" };

export const SHOW_ME = {
  title: "Show me",
  working: "Playing both moves out…",
  players: "After the move, the computer plays all four hands, carefully and without peeking.",
  lines: { played: "Your move", better: "The better move" },
  /** @type {(trick: string, parts: boolean) => string} */
  skipTo: (trick, parts) => `Go to ${trick.toLowerCase()}${parts ? ", where they part" : ""}`,
  /** @param {string} trick */
  parted: (trick) => `${trick}, where they part`,
  back: "Previous trick",
  forward: "Next trick",
  wins: "wins",
};
