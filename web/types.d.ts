// Written by `python -m spades.tools.reply_types`. Change the TypedDicts in spades/app, not this file.
// Lists by seat start from South, and lists by side from the player's own.

export type Card = string;
export type Seat = number;
export type Command = Record<string, unknown>;

/** spades.app.play */
export interface AllowedActions {
  hint: boolean;
  undo: boolean;
  finish: boolean;
  review: boolean;
  resign: boolean;
  leave: boolean;
}

/** spades.app.daily */
export interface DailyResult {
  headline: string;
  margin: string;
  hands: Array<[string, string]>;
  streak: string;
  share: string;
}

/** spades.app.daily */
export interface DailySheet {
  result: DailyResult | null;
  past: Array<[string, string]>;
}

/** spades.app.home */
export interface DailyTile {
  done: boolean;
  streak: number;
}

/** spades.app.results */
export interface EndingView {
  next: string;
  note?: string;
  cheer?: "win" | "grand" | null;
  share?: string;
  headline?: string;
}

/** spades.app.faces */
export interface Face {
  card: string;
  suit: string;
  sign: string | null;
  rank: string;
  promoted: boolean;
  name: string;
}

/** spades.app.saves.records */
export interface FreeTableView {
  rivals: number;
  ace: number;
  rules: Record<string, string>;
}

/** spades.app.friend */
export interface FriendPlay {
  choices: Array<number>;
  reasons: Array<string | null>;
}

/** spades.app.game_view */
export interface GameView {
  phase: "your-blind" | "your-bid" | "your-pass" | "your-play" | "hand-over" | "match-over";
  table: TableView;
  turn: Turn | null;
  line: string | null;
  marked: Array<string>;
  ribbon: Ribbon | null;
  scored: boolean;
  summary: Summary | null;
  may: AllowedActions;
  rules: RulesView;
  friendPlay: FriendPlay | null;
}

/** spades.app.sums */
export interface HandSum {
  headline: string;
  sides: Array<SumSide>;
  rows: Array<SumRow>;
  goal: string;
}

/** spades.app.table.hint */
export interface HintView {
  key: number | string | null;
  cards: Array<string>;
  reason: string;
  announcement: string;
  count: TrickCount | null;
  forfeit: string | null;
}

/** spades.app.home */
export interface HomeView {
  tiers: Array<Tier>;
  ladders: Array<LadderView>;
  next: NextMatch;
  offer: Key | null;
  resumes: boolean;
  daily: DailyTile;
  settings: Preferences;
}

/** spades.app.transfer */
export interface ImportPreview {
  merge: Array<string>;
  replace: Array<string>;
}

/** spades.app.friend */
export interface Invitation {
  text: string;
  heldFor: "today" | "later" | null;
}

/** spades.app.recap */
export interface Judged {
  turns: Array<ReviewedMove>;
  luck: Array<LuckTerm>;
}

/** spades.app.table.turn */
export interface Key {
  label: string;
  command: Record<string, string | number>;
  allowed: boolean;
  gamble: string | null;
}

/** spades.app.home */
export interface LadderView {
  game: string;
  title: string;
  about: string;
  states: Array<"locked" | "open" | "won" | "star">;
  next: NextMatch;
  aceIsCareless: boolean;
  rules: RulesView;
}

/** spades.app.learn */
export interface LearnSheet {
  lessons: Array<Topic>;
  puzzles: Array<Topic>;
}

/** spades.app.home */
export interface Level {
  level: number;
  name: string;
  expert: boolean;
}

/** spades.app.table.steps */
export interface Line {
  speaker: number | null;
  text: string;
}

/** spades.app.recap */
export interface LuckTerm {
  label: string;
  note: string;
  points: number;
}

/** spades.app.table.view */
export interface Moment {
  moves: number;
  scored: number;
}

/** spades.app.free_play */
export interface NamedTable {
  title: string;
  table: FreeTableView;
  saved: boolean;
  chosen: boolean;
}

/** spades.app.home */
export interface NextMatch {
  level: number;
  title: string;
  note: string;
  command: Record<string, any>;
}

/** spades.app.luck */
export interface ParView {
  done: boolean;
  line: string | null;
  verdict: string | null;
  totals: Array<[number, number]>;
}

/** spades.app.stats */
export interface PastMatchView {
  id: string;
  title: string;
  note: string;
}

/** spades.app.table.view */
export interface Play {
  seat: number;
  side: number;
  card: string;
  face: Face;
  why: string | null;
}

/** spades.app.settings */
export interface Preferences {
  game: "secret" | "traditional" | "jokers" | "tournament" | "solo" | "whiz" | "mirror" | "suicide" | "quick";
  pace: "normal" | "slow" | "fast";
  shouts: "ace" | "off" | "everyone";
  tactics: "bold" | "classic";
  carefulAce: false | true;
  autoPlay: false | true;
  fourColour: false | true;
  sound: true | false;
  theme: "dark" | "light" | "device";
  name: string;
  words: "tricks" | "books";
  warn: false | true;
  lift: false | true;
  suitOrder: "SHCD" | "SDCH" | "DCHS" | "CDHS";
  rankOrder: "high" | "low";
  largeFaces: false | true;
  cloth: "plum" | "green" | "blue" | "slate";
  backs: "ruby" | "teal" | "navy" | "ink";
}

/** spades.app.table.turn */
export interface Question {
  title: string;
  note: string;
  stakes: string | null;
  keys: Array<Key>;
  main: number | null;
  cards: number;
}

/** spades.app.stats */
export interface RateView {
  label: string;
  figure: string;
  note: string;
  trend: Array<number>;
}

/** spades.app.recap */
export interface Recap {
  title: string;
  outcome: string;
  cause: string;
  chances: Array<number>;
  hands: Array<RecapHand>;
  judged: Judged | null;
}

/** spades.app.recap */
export interface RecapHand {
  headline: string;
  score: string;
}

/** spades.app.replay */
export interface Replay {
  faces: Record<string, Face>;
  steps: Array<ReplayStep>;
}

/** spades.app.replay */
export interface ReplayRow {
  seat: number;
  side: number;
  name: string;
  move: ShownMove;
  tally: string;
  wins: boolean;
  held: Array<string>;
  why: string | null;
}

/** spades.app.replay */
export interface ReplayStep {
  title: string;
  rows: Array<ReplayRow>;
}

/** spades.app.entry */
export interface Reply {
  home: HomeView;
  game: GameView | null;
  resumed: GameView | null;
  steps: Array<Step>;
  store: Record<string, string | null>;
  notices: Array<string>;
  answer?: any;
  error?: string;
}

/** spades.app.review */
export interface Review {
  hand: number;
  hands: number;
  decisions: Array<ReviewedMove>;
  praise: Array<ReviewedMove>;
  par: ParView;
  replay: Replay;
  link: string;
}

/** spades.app.review */
export interface ReviewedMove {
  hand: number;
  move: number;
  step: number;
  when: string;
  grade: "blunder" | "mistake" | "slip" | "praise";
  cost: number | null;
  played: ShownMove;
  better: ShownMove | null;
  why: string;
  effect: string | null;
}

/** spades.app.game_view */
export interface Ribbon {
  label: string;
  leave: Key;
}

/** spades.app.free_play */
export interface RuleField {
  rule: string;
  label: string;
  chosen: string;
  options: Array<RuleOption>;
  note: string;
}

/** spades.app.free_play */
export interface RuleGroup {
  title: string;
  note: string;
  fields: Array<RuleField>;
}

/** spades.app.free_play */
export interface RuleOption {
  value: string;
  label: string;
  allowed: boolean;
}

/** spades.app.sheets */
export interface RulesView {
  facts: Record<string, string>;
  examples: Array<WorkedScore>;
}

/** spades.app.sheets */
export interface ScoreLine {
  points: number;
  score: number;
  notes: Array<string>;
}

/** spades.app.sheets */
export interface ScoreSheet {
  sides: Array<string>;
  hands: Array<ScoredHand>;
  ending: string | null;
}

/** spades.app.sheets */
export interface ScoredHand {
  number: number;
  lines: Array<ScoreLine>;
}

/** spades.app.table.view */
export interface SeatView {
  side: number;
  bid: number | null;
  blind: boolean;
  tricks: number;
  nil: "alive" | "broken" | null;
  cards: number;
}

/** spades.app.replay */
export interface ShownMove {
  cards: Array<Face>;
  word: string;
}

/** spades.app.stats */
export interface StatsView {
  rating: RateView | null;
  habit: string | null;
  past: Array<PastMatchView>;
  hands: number;
  block: number;
  rates: Array<RateView>;
  matches: Array<[string, number, number]>;
  mistakes: Array<[string, number, number]>;
}

/** spades.app.table.steps */
export interface Step {
  event: "deal" | "look" | "bids" | "pass" | "card" | "mistake" | "trick" | "note";
  seat: number;
  table: TableView;
  announcement: string;
  line: Line | null;
  waits: boolean;
  doubted: Record<string, number | string> | null;
}

/** spades.app.sums */
export interface SumCell {
  points: number;
  note: string;
}

/** spades.app.sums */
export interface SumRow {
  label: string;
  cells: Array<SumCell | null>;
}

/** spades.app.sums */
export interface SumSeat {
  seat: number;
  tally: string;
  spoken: string;
}

/** spades.app.sums */
export interface SumSide {
  name: string;
  seats: Array<SumSeat>;
  points: number;
  before: number;
  after: number;
}

/** spades.app.summary */
export interface Summary {
  headline: string;
  sides: Array<SumSide>;
  rows: Array<SumRow>;
  goal: string;
  next: string;
  note?: string;
  cheer?: "win" | "grand" | null;
  share?: string;
  par: string | null;
  leadsTo: "recap" | "friend" | null;
  offersCarefulAce: boolean;
}

/** spades.app.free_play */
export interface TableForm {
  table: FreeTableView;
  named: Array<NamedTable>;
  levels: Array<[string, string]>;
  groups: Array<RuleGroup>;
  link: string;
  underWay: string | null;
}

/** spades.app.table.view */
export interface TableView {
  caption: string;
  moment: Moment;
  phase: "blind" | "bid" | "pass" | "play" | "over";
  hasBids: boolean;
  dealt: Array<Face>;
  holding: Array<string>;
  received: Array<string>;
  faceDown: number;
  dealer: number;
  dealerShown: boolean;
  turn: number | null;
  seats: Array<SeatView>;
  teams: Array<TeamView>;
  bagLimit: number | null;
  facts: Array<string>;
  spadesBroken: boolean | null;
  suitDue: string | null;
  trick: TrickView;
  lastTrick: TrickView | null;
}

/** spades.app.table.scores */
export interface TeamView {
  name: string;
  score: number;
  bags: number;
  newBags: number;
  status: string;
  warning: string | null;
}

/** spades.app.home */
export interface Tier {
  name: string;
  levels: Array<Level>;
}

/** spades.app.learn */
export interface Topic {
  title: string;
  note: string;
  done: boolean;
  command: Record<string, any>;
}

/** spades.app.sheets */
export interface TrackedCard {
  face: Face;
  place: "out" | "yours" | "passed" | "gone";
}

/** spades.app.sheets */
export interface TrackedSuit {
  suit: string;
  cards: Array<TrackedCard>;
}

/** spades.app.sheets */
export interface Tracker {
  suits: Array<TrackedSuit>;
  places: Array<"out" | "yours" | "passed" | "gone">;
  voids: Array<string>;
}

/** spades.app.table.hint */
export interface TrickCount {
  suits: Record<string, string>;
  total: string;
  nil: string | null;
}

/** spades.app.table.view */
export interface TrickView {
  plays: Array<Play>;
  winner: number | null;
  full: boolean;
}

/** spades.app.table.turn */
export interface Turn {
  prompt: string;
  announcement: string;
  question: Question | null;
  keys: Array<Key>;
  cards: Array<string>;
  refusals: Record<string, string>;
}

/** spades.app.results */
export interface WayOn {
  next: string;
  note?: string;
  cheer?: "win" | "grand" | null;
  share?: string;
}

/** spades.app.sheets */
export interface WorkedScore {
  case: string;
  bids: string;
  tricks: string;
  points: number;
}
