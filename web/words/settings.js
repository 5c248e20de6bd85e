// The words of the settings sheet. A setting with `values` is a choice, and any other is a switch.

export const SETTINGS = {
  title: "Settings",
  progress: "Your progress",
  name: { label: "Your name", blank: "You" },
  groups: {
    play: { title: "Playing", note: "Pace, sound, taps and warnings" },
    cards: { title: "Cards", note: "Their order, faces and backs" },
    table: { title: "Table", note: "Your name, colours and wording" },
    players: { title: "Ace and the rivals", note: "What they say and how they play" },
  },
  each: {
    textSize: {
      label: "Text size",
      values: { normal: "Normal", large: "Large", larger: "Larger", largest: "Largest" },
    },
    pace: { label: "Pace", values: { slow: "Slow", normal: "Normal", fast: "Fast" } },
    sound: { label: "Sound" },
    lift: { label: "Tap twice to play", note: "The first tap lifts the card." },
    keys: { label: "Single keys", note: "Type a bid or a card. ? lists the keys." },
    autoPlay: { label: "Play my only legal card" },
    warn: { label: "Warn me", note: "After a blunder, offers to take it back. It counts as help." },
    suitOrder: { label: "Order of suits", values: { SHCD: "", SDCH: "", DCHS: "", CDHS: "" } },
    rankOrder: { label: "Order within a suit", values: { high: "High to low", low: "Low to high" } },
    largeFaces: { label: "Large faces", note: "One big rank and suit on each card." },
    fourColour: { label: "Four-colour deck", note: "Green clubs and blue diamonds." },
    backs: { label: "Backs", values: { ruby: "Ruby", teal: "Teal", navy: "Navy", ink: "Ink" } },
    theme: { label: "Theme", values: { dark: "Dark", light: "Light", device: "Device" } },
    cloth: { label: "Cloth", values: { plum: "Plum", green: "Green", blue: "Blue", slate: "Slate" } },
    tracker: {
      label: "Card tracker beside the table",
      note: "On a large screen. Turn it off to count cards yourself.",
    },
    words: { label: "At my table we say", values: { tricks: "Tricks", books: "Books" } },
    shouts: {
      label: "Shouts",
      note: "They give cards away.",
      values: { off: "Off", ace: "Ace", everyone: "Everyone" },
    },
    carefulAce: { label: "Careful Ace", note: "On the ladder, Ace thinks about every move." },
    tactics: {
      label: "Computer tactics",
      note: "Bold goes for a set, and Classic ducks bags. A match keeps what it began with.",
      values: { bold: "Bold", classic: "Classic" },
    },
  },
};
