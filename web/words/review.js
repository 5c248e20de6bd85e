// The words of the screens that look back: the review, the replay and the recap.
import { count, signed } from "../lib/words.js";

export const REVIEW = {
  title: "Review",
  friendsTitle: "Your friend’s hand",
  /** @type {(hand: number, hands: number) => string} */
  handOf: (hand, hands) => `Hand ${hand} of ${hands}`,
  previousHand: "Previous hand",
  nextHand: "Next hand",
  decisions: "Your decisions",
  clean: "Well played! The coach has nothing to fix.",
  onlySlips: "Well played. Nothing here cost you much.",
  /** @param {number} slips */
  slips: (slips) => count(slips, "small slip"),
  luck: "Luck or skill",
  replaying: "The Expert is trying these cards…",
  chart: "Ahead or behind",
  chartLines: ["You", "Expert"],
  replay: "All four hands",
  playIt: "Play it",
  share: "Share hand",
  challenge: "How would you play this hand of Spades?",
  swap: "Swap seats",
};

export const DECISION = {
  grades: { blunder: "Blunder", mistake: "Mistake", slip: "Slip", praise: "Nice one" },
  /** @param {number} points */
  cost: (points) => `${signed(-points)} ${points === 1 ? "point" : "points"}`,
  played: "You",
  better: "Better",
  why: "Why?",
  show: "Show me",
  see: "As played",
  again: "Try it again",
};

export const GUESS = {
  pickCard: "Pick another",
  pickBid: "Bid again",
  answer: "Show answer",
  trick: "The trick so far",
  tallies: "Tricks/bid:",
  bidsSoFar: "Bids:",
  cards: "Pick a better card",
  bids: "Pick a better bid",
  wrong: "Not that one.",
  right: "That’s it!",
  /** @param {string} move */
  asGood: (move) => `Yes, ${move} is about as good as the best.`,
};

export const REPLAY = { back: "Previous trick", forward: "Next trick", wins: "wins" };

export const RECAP = {
  title: "Recap",
  chance: "Your chance of winning",
  /** @param {number[]} chances */
  chanceSpoken: (chances) => {
    const points = chances.map(
      (chance, hand) => `${chance}% ${hand ? `after hand ${hand}` : "at the start"}`,
    );
    return `Your chance of winning: ${points.join(", ")}`;
  },
  turns: "What mattered most",
  thinking: "The coach is going over your hands…",
  clean: "The coach found nothing that hurt your chances. Well played!",
  margin: "Where the margin came from",
  hands: "Hand by hand",
  /** @param {number} hand */
  hand: (hand) => `Hand ${hand}`,
};
