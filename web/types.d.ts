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
  gaps: Array<number>;
  streak: string;
  share: string;
}

/** spades.app.home */
export interface DailyTile {
  done: boolean;
  streak: number;
}

/** spades.app.results */
export interface Ending {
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
}

/** spades.app.summary */
export interface HandSum {
  headline: string;
  rows: Array<SumRow>;
  points: Array<number>;
  before: Array<number>;
  after: Array<number>;
  goal: string;
}

/** spades.app.table.hint */
export interface Hint {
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
  next: NextMatch;
  aceIsCareless: boolean;
  resumes: boolean;
  daily: DailyTile;
  freeMatch: string | null;
  freeTable: FreeTableView;
  settings: Preferences;
  rules: RulesView;
}

/** spades.app.transfer */
export interface ImportPreview {
  merge: Array<string>;
  replace: Array<string>;
}

/** spades.app.review */
export interface Invitation {
  table: string;
}

/** spades.app.table.turn */
export interface Key {
  label: string;
  command: Record<string, string | number>;
  allowed: boolean;
  gamble: string | null;
}

/** spades.app.home */
export interface Level {
  level: number;
  name: string;
  expert: boolean;
  state: "locked" | "open" | "won" | "star";
}

/** spades.app.table.steps */
export interface Line {
  speaker: number | null;
  text: string;
}

/** spades.app.table.view */
export interface Moment {
  moves: number;
  scored: number;
}

/** spades.app.home */
export interface NextMatch {
  level: number;
  title: string;
  note: string;
  command: Record<string, any>;
}

/** spades.app.review */
export interface ParView {
  done: boolean;
  line: string | null;
  leads: Array<[number, number]>;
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
  deal: Array<Array<string>>;
  bids: Array<ReviewedBid>;
  tricks: Array<TrickView>;
  decisions: Array<ReviewedDecision>;
  par: ParView;
  link: string;
}

/** spades.app.review */
export interface ReviewedBid {
  seat: number;
  bid: number;
  why: string | null;
}

/** spades.app.review */
export interface ReviewedDecision {
  move: number;
  trick: number;
  played: string;
  better: string;
  cost: number | null;
  why: string;
}

/** spades.app.game_view */
export interface Ribbon {
  label: string;
  leave: Key;
}

/** spades.app.sheets */
export interface RulesView {
  facts: Record<string, string>;
  examples: Array<WorkedScore>;
}

/** spades.app.sheets */
export interface ScoreLine {
  bids: Array<number>;
  took: number;
  points: number;
  score: number;
  bags: number;
}

/** spades.app.sheets */
export interface ScoreSheet {
  hands: Array<Array<ScoreLine>>;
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

/** spades.app.stats */
export interface StatsView {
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

/** spades.app.summary */
export interface SumCell {
  points: number;
  note: string;
}

/** spades.app.summary */
export interface SumRow {
  label: string;
  cells: Array<SumCell | null>;
}

/** spades.app.summary */
export interface Summary {
  headline: string;
  rows: Array<SumRow>;
  points: Array<number>;
  before: Array<number>;
  after: Array<number>;
  goal: string;
  next: string;
  note?: string;
  cheer?: "win" | "grand" | null;
  share?: string;
  par: string | null;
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

/** spades.app.sheets */
export interface TrackedCard {
  card: string;
  place: string;
}

/** spades.app.sheets */
export interface TrackedSuit {
  cards: Array<TrackedCard>;
  void: Array<number>;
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
