// The words of home, and of the sheets that it leads to.
/** @import { DailyTile } from "../types.js" */

export const HOME = {
  title: "Spades",
  help: "Help",
  settings: "Settings",
  sides: [
    { seats: [0, 2], names: "You and Ace", role: "Ace is your partner" },
    { seats: [1, 3], names: "Duke and Vex", role: "Your rivals" },
  ],
  soloSides: [
    { seats: [0], names: "You", role: "No partner" },
    { seats: [1, 2, 3], names: "Duke, Ace, Vex", role: "Each plays alone" },
  ],
  versus: "vs",
  against: "against",
  daily: {
    title: "Daily deal",
    /** @param {DailyTile} daily */
    standing({ done, begun, streak }) {
      if (begun) return "Under way";
      if (done) return "Played today";
      return streak > 0 ? "Not played today" : "Today’s four hands are waiting";
    },
    /** @param {number} days */
    daysInARow: (days) => (days === 1 ? "day in a row" : "days in a row"),
  },
  ways: { free: "Free play", learn: "Learn", stats: "Stats" },
};

export const GAMES = {
  title: "Choose a game",
  /** @param {number} games */
  all: (games) => `${games} games`,
  change: ". Choose from ",
  underWay: "Match under way",
};

export const LADDER = {
  title: "The ladder",
  states: { locked: "locked", open: "open", won: "won", star: "won with a star" },
  /** @param {number} levels */
  howToClimb: (levels) => `Each win opens the next of ${levels} levels, and the Expert waits at the top.`,
  carefulAce: { label: "Careful Ace", note: "Otherwise Ace is as careless as the rivals." },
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
