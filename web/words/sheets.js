// The words of the page as a whole, and of what every sheet has.

export const PAGE = {
  practiceEnded: "The game restarted, which ended your practice. Your progress is safe.",
  replaceMatch: {
    title: "Start a new match?",
    /** @param {string} match */
    text: (match) => `This ends the match under way. ${match}`,
    verb: "Start",
  },
};

export const SHEETS = {
  close: "Close",
  closed: "Closed",
  cancel: "Cancel",
  notLoaded: "That screen didn’t load. Check your connection, then reload the page.",
};

export const SHARE = {
  title: "Share",
  box: "Text to share",
  copied: "Copied. Paste it to a friend.",
  copy: "Copy this for a friend.",
};

export const HELP = {
  title: "Help",
  notLoaded: "Help didn’t load. Check your connection and try again.",
};

export const MENU = {
  tracker: "Card tracker",
  plan: "Plan for the hand",
  isHelp: "Counts as help",
  earlier: "Review earlier hands",
  friend: "Your friend’s hand",
  scores: "Score sheet",
  help: "Help",
  keys: "Keys",
  settings: "Settings",
  leave: "Leave practice",
  resign: "Resign",
  resignTitle: "Resign this match?",
  resignText: "It counts as a loss.",
};

export const SCORES = { title: "Score sheet", hand: "Hand", empty: "Nothing on the sheet yet." };

export const TRACKER = {
  title: "Card tracker",
  places: { out: "still out", yours: "yours", passed: "Ace’s", gone: "played" },
  none: "none",
  read: "Read the table",
  noVoids: "Nobody has run out of a suit yet.",
};

export const COACH = { why: "Why?", plan: "Plan" };

export const ASIDE = { title: "Beside the table" };
