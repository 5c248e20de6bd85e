// The words of a hand from a friend.

export const FRIEND = {
  title: "A hand from a friend",
  goOn: "Go on",
  sure: { title: "Forget this hand?", text: "The cards that you have played will be lost.", verb: "Forget" },
  waiting: "Your friend’s hand is waiting.",
  open: "Open",
  safe: "This won’t touch your own progress.",
  watch: "Watch",
  play: "Play the hand",
  daily: "Play the daily deal",
  forget: "Forget this hand",
};
