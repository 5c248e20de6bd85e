// The words of the summary after a hand.

export const SUMMARY = {
  carefulAce: { label: "Careful Ace", note: "Ace slipped there. Low levels make everyone careless." },
  sum: "This hand’s score",
  tallies: { overBid: "Tricks / bid", alone: "Tricks" },
  thisHand: "This hand",
  score: "Score",
  /** @param {string} score */
  was: (score) => `was ${score}`,
  review: "Review",
  recap: "Recap",
  covers: { review: "last hand", recap: "all hands" },
  friend: "Friend’s play",
  share: "Share",
};
