// The fixed words of Set up a hand. Python writes the rest.

export const SETUP = {
  title: "Set up a hand",
  waiting: "Loading…",
  type: "Or type or paste them",
  suit: "Suit",
  ranks: "Cards",
  trick: "This trick",
  onTurn: "to play",
  waits: "has not played",
  barred: "not possible",
  back: "Step back",
  forward: "Step forward",
  share: "Share",
  invitation: "What would you do with this hand of Spades?",
  about: "The coach uses only what you could see. Nothing here counts in your statistics.",
  clear: {
    label: "Start again",
    title: "Start again?",
    text: "The cards, the bids and the score that you entered will be cleared.",
    verb: "Clear",
  },
  remove: { title: "Remove these cards?", verb: "Remove" },
  replace: {
    title: "Open your friend’s position?",
    text: "It takes the place of the hand that you set up.",
    verb: "Open",
  },
};
