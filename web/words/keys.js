// The words of the single keys.

export const KEYS = {
  title: "Keys",
  off: "Single keys are off, so only the first group works. Settings turns them on, under Playing.",
  /** @type {Record<string, [string, string][]>} */
  groups: {
    Move: [
      ["Left, Right", "The next card or bid"],
      ["Up, Down", "The next card that you may play, or the next row of bids"],
      ["Enter", "Choose it"],
      ["Escape", "Skip a pause, or close a sheet"],
    ],
    Play: [
      ["2 to 13", "Bid that many tricks"],
      ["1 Enter", "Bid 1"],
      ["N", "Bid Nil"],
      ["K H", "The king of hearts. Type a rank, then S, H, D or C"],
      ["J B, J L", "The big joker, the little joker"],
      ["I", "Hint"],
      ["W", "Why? The figures behind a hint"],
      ["U", "Undo"],
    ],
    "Hear, with a screen reader": [
      ["M", "My hand"],
      ["S, H, D, C", "My spades, hearts, diamonds or clubs"],
      ["T", "The trick so far"],
      ["L", "The last trick"],
      ["B", "The bids and tricks"],
      ["P", "The points and bags"],
      ["R", "Repeat what has happened since my last move"],
    ],
  },

  /** @param {boolean} mayBidOne */
  afterOne: (mayBidOne) => `Type 0 to 3 for 10 to 13${mayBidOne ? ", or press Enter for 1" : ""}.`,
  /** @param {string} bid */
  barredBid: (bid) => `You can’t bid ${bid} now.`,
  /** @param {string} card */
  notHeld: (card) => `You don’t hold the ${card}.`,
  /** @type {Record<string, string>} */
  ranks: { J: "jack", Q: "queen", K: "king", A: "ace" },
  /** @type {Record<string, string>} */
  jokers: { B: "big joker", L: "little joker" },
  noHint: "There is no hint now.",
  noWhy: "There is no hint with figures behind it now.",
  noUndo: "There is nothing that you can undo now.",
  unscored: "No score is kept here.",
};
