// The words of home, and of the sheets that it leads to.

export const HOME = {
  title: "Spades",
  help: "Help",
  settings: "Settings",
  games: "Game",
  levels: "Levels",
  states: { locked: "locked", open: "open", won: "won", star: "won with a star" },
  carefulAce: { label: "Careful Ace", note: "Without it, Ace is careless on low levels too." },
  ways: { daily: "Daily", free: "Free play", learn: "Learn", stats: "Stats" },
  /** @param {number} days */
  streak: (days) => `${days} in a row`,
};

export const SKIP = {
  title: "Skip ahead",
  text: "Take on any locked level. Win it without hints or undo, and every level up to the next one opens.",
  level: "Level",
  verb: "Challenge",
};

export const LEARN = {
  title: "Learn",
  lessons: "Lessons",
  puzzles: "Puzzles",
  setup: { title: "Set up a hand", note: "Ask the coach about any cards" },
  done: "done",
  waiting: "Loading…",
};

export const DAILY = {
  title: "The daily deal",
  about: [
    "Four hands, the same for everyone today, with no hints or undo.",
    "Your score is what your mistakes cost, so bad cards can’t hurt it. You also see how the Expert did with the same hands.",
  ],
  deal: "Deal",
  /** @param {number} number */
  hand: (number) => `Hand ${number}`,
  /** @param {string} streak */
  next: (streak) => `${streak}. There’s a new deal at midnight, and another try today won’t count.`,
  again: "Play again",
  share: "Share",
  past: { title: "Earlier days", note: "For practice", day: "Day", verb: "Practise this day" },
};
