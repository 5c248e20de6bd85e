// The words of a Spades table. Each meaning uses only the terms above it.

/**
 * @typedef {object} Term
 * @property {string} name
 * @property {string} meaning
 * @property {RegExp} [spoken] how it turns up in a sentence, where it can be tapped. The commonest have none.
 * @property {string} [when] the rules under which Help lists it, as in help.html
 */

/** @type {Term[]} */
export const GLOSSARY = [
  { name: "Suit", meaning: "Spades, hearts, diamonds or clubs." },
  { name: "Trick", meaning: "One card from each player. The best card wins all four." },
  { name: "Lead", meaning: "To play the first card of a trick." },
  { name: "Follow suit", meaning: "To play a card of the suit that was led. You must if you can." },
  {
    name: "Trump",
    meaning: "A card that beats every other suit. Here that is any spade.",
    spoken: /\btrumps?\b/i,
  },
  { name: "Void", meaning: "Out of a suit.", spoken: /\bvoids?\b/i },
  {
    name: "Cut",
    meaning: "To play a spade when you’re out of the suit that was led.",
    spoken: /\bcut(s|ting)?\b/i,
  },
  {
    name: "Broken",
    meaning: "Spades are broken once somebody has played one. From then on you can lead them.",
    spoken: /\bspades (are|aren’t|are not) broken\b/i,
    when: "lead-spades=broken",
  },
  { name: "Duck", meaning: "To lose a trick on purpose, by playing low.", spoken: /\bduck(s|ed|ing)?\b/i },
  { name: "Bid", meaning: "The number of tricks you say you’ll win." },
  {
    name: "Count",
    meaning: "The tricks that a partner expects to win, said aloud before the team bids. It binds nobody.",
    when: "bidding=team",
  },
  {
    name: "Possible",
    meaning: "A fair chance of one more trick, on top of a count.",
    spoken: /\ba possible\b(?=\.)/,
    when: "bidding=team",
  },
  {
    name: "Set",
    meaning: "Short of your bid. At most tables that loses points.",
    spoken: /\bset(s|ting)?\b(?! up)/i,
  },
  { name: "Bag", meaning: "A trick you win beyond your bid.", spoken: /\bbags?\b/i },
  {
    name: "Board",
    meaning: "The fewest tricks that a team has to take, however little it would like to bid.",
    spoken: /\bboard\b/i,
    when: "board!=off",
  },
  {
    name: "Nil",
    meaning: "A bid to win no tricks at all. It pays well, and costs as much if you win even one.",
    spoken: /\bNils?\b/,
    when: "nil!=off",
  },
  {
    name: "Cover",
    meaning: "To play over your partner’s cards, so that their Nil never wins a trick.",
    spoken: /\bcover(s|ed|ing)?\b/i,
    when: "nil!=off teams=partners",
  },
  {
    name: "Blind",
    meaning: "A bid made before you see your cards, for double the points.",
    spoken: /\bblind\b/i,
    when: "blind!=off",
  },
  { name: "Boston", meaning: "Winning all 13 tricks.", spoken: /\bBoston\b/, when: "boston=wins" },
  {
    name: "Singleton",
    meaning: "The only club, diamond or heart you were dealt. Once it’s gone, you can cut that suit.",
    spoken: /\bsingletons?\b/i,
  },
  {
    name: "Doubleton",
    meaning: "Just two clubs, diamonds or hearts, as dealt. Once they’re gone, you can cut that suit.",
    spoken: /\bdoubletons?\b/i,
  },
  {
    name: "Hi-low",
    meaning: "Playing the higher card of a doubleton first, to tell your partner that you’re running out.",
    spoken: /\bhi-low\b/i,
    when: "teams=partners",
  },
];
