// The shapes that spades/app/views sends. Pairs are by team, us first; lists of four are by seat.

export type Card = string;
export type Seat = number;

export interface Command {
  do: string;
  [argument: string]: unknown;
}

export interface Reply {
  home: HomeView;
  game: GameView | null;
  steps: Step[];
  store: Record<string, string | null>;
  notices: string[];
  // biome-ignore lint/suspicious/noExplicitAny: each question has a shape of its own, named where it is asked
  answer?: any;
  error?: string;
}

export interface Settings {
  pace: "slow" | "normal" | "fast";
  shouts: "off" | "ace" | "everyone";
  tactics: "bold" | "classic";
  carefulAce: boolean;
  autoPlay: boolean;
  fourColour: boolean;
  sound: boolean;
  theme: "dark" | "light" | "device";
}

export interface RulesView {
  facts: Record<string, string>;
  examples: { case: string; bids: string; tricks: string; points: number }[];
}

export interface Level {
  level: number;
  name: string;
  expert: boolean;
  state: "locked" | "open" | "won" | "star";
}

export interface FreeTable {
  rivals: number;
  ace: number;
  rules: Record<string, string>;
}

export interface HomeView {
  tiers: { name: string; levels: Level[] }[];
  next: { level: number; title: string; note: string };
  aceIsCareless: boolean;
  resumes: boolean;
  daily: { done: boolean; streak: number };
  freeMatch: string | null;
  freeTable: FreeTable;
  settings: Settings;
  rules: RulesView;
}

export interface Play {
  seat: Seat;
  card: Card;
  why: string | null;
}

export interface TrickView {
  plays: Play[];
  winner: Seat | null;
}

export interface SeatView {
  bid: number | null;
  tricks: number;
  nil: "alive" | "broken" | null;
  cards: number;
}

export interface TeamView {
  score: number;
  bags: number;
  newBags: number;
  status: string;
  warning: string | null;
}

export interface TableView {
  caption: string;
  helps: boolean;
  dealt: Card[];
  holding: Card[];
  bidding: boolean;
  leader: Seat;
  turn: Seat | null;
  seats: SeatView[];
  teams: TeamView[];
  bagLimit: number | null;
  totalBid: number | null;
  spadesBroken: boolean;
  trick: TrickView;
  lastTrick: TrickView | null;
}

export interface Turn {
  bids: number[];
  cards: Card[];
  prompt: string;
  /** Heads the bid keys, or says why an inactive card can't be played. */
  note: string;
}

export interface Summary {
  headline: string;
  note?: string;
  rows: { label: string; cells: ({ points: number; note: string } | null)[] }[];
  points: number[];
  before: number[];
  after: number[];
  goal: string;
  next: string;
  par: string | null;
  cheer?: "win" | "grand" | null;
  share?: string;
}

export interface GameView {
  phase: "your-bid" | "your-play" | "hand-over" | "match-over";
  table: TableView;
  turn: Turn | null;
  lesson: string | null;
  summary: Summary | null;
  may: Record<"undo" | "finish" | "review" | "resign" | "leave", boolean>;
  rules: RulesView;
}

export interface Step {
  event: "deal" | "bids" | "card" | "trick";
  table: TableView;
  announcement: string;
  shout: { seat: Seat; text: string } | null;
}

export interface ScoreSheet {
  hands: { bids: number[]; took: number; points: number; score: number; bags: number }[][];
}

export interface Hint {
  choice: number | Card;
  reason: string;
  suits: Record<string, number> | null;
  nilChance: number | null;
}

export type Tracker = Record<string, { cards: { card: Card; place: string }[]; void: Seat[] }>;

export interface Decision {
  move: number;
  /** 0 for the bid. */
  trick: number;
  played: string;
  better: string;
  cost: number | null;
  why: string;
}

export interface ParView {
  done: boolean;
  line: string | null;
  /** The player's and the Expert's, hand by hand. */
  leads: number[][];
}

export interface Review {
  hand: number;
  hands: number;
  deal: Card[][];
  bids: { seat: Seat; bid: number; why: string | null }[];
  tricks: TrickView[];
  decisions: Decision[];
  par: ParView;
  link: string;
}

export interface DailyResult {
  headline: string;
  gaps: number[];
  streak: string;
  share: string;
}

export interface StatsView {
  hands: number;
  block: number;
  rates: { label: string; figure: string; note: string; trend: number[] }[];
  matches: [string, number, number][];
  mistakes: [string, number, number][];
}
