// The fixed words of free play. Whatever depends on the rules comes from Python.

export const FREE = {
  title: "Free play",
  waiting: "Loading…",
  resume: "Continue",
  game: "Game",
  saved: "Your tables",
  rivals: "Duke and Vex",
  ace: "Ace",
  reset: "Reset",
  other: "Other",
  keep: { title: "Save or send", note: "Keep this table under a name, or send it as a link" },
  name: "Name",
  save: "Save",
  remove: "Delete",
  undo: "Undo",
  send: "Send",
  invitation: "Play Spades by my rules",
  deal: "Deal",
};
