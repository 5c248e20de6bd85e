// Written by `python -m spades.tools.page_types`. Change spades/app, not this file.
// Lists by seat start from South, and lists by side from the player's own.

export type Card = string;
export type Seat = number;
export type Command = Commands[keyof Commands];
/** The reply to a command. It has no `answer` if the command was refused. */
export type ReplyTo<C extends Command> = Omit<Reply, "answer"> & { answer?: Answers[C["do"]] };

export interface Commands {
  "bid": { do: "bid"; bid: number; sure?: boolean };
  "blind": { do: "blind"; target?: number | null };
  "certain": { do: "certain"; moment?: Moment | null };
  "check-preset": { do: "check-preset" };
  "choose-levels": { do: "choose-levels"; rivals?: number | null; ace?: number | null };
  "choose-rule": { do: "choose-rule"; rule: string; value: string };
  "daily": { do: "daily"; day?: string | null; again?: boolean; replace?: boolean };
  "delete-preset": { do: "delete-preset"; name: string };
  "export": { do: "export" };
  "finish": { do: "finish" };
  "forget-friend": { do: "forget-friend" };
  "free": { do: "free"; preset?: PresetRecord | null; replace?: boolean };
  "friend": { do: "friend"; fragment?: string | null };
  "guess": { do: "guess"; move: number; card?: string | null; bid?: number | null; hand?: number | null; match?: string | null };
  "habit": { do: "habit"; kind: string };
  "hint": { do: "hint" };
  "home": { do: "home" };
  "import": { do: "import"; text: string; mode: "merge" | "replace"; shared?: Record<string, number> | null };
  "learn": { do: "learn" };
  "lesson": { do: "lesson"; name: string };
  "likely": { do: "likely"; moment?: Moment | null };
  "look": { do: "look" };
  "name-preset": { do: "name-preset"; name: string };
  "next": { do: "next" };
  "par": { do: "par"; hand?: number | null; match?: string | null; shared?: boolean };
  "par-backlog": { do: "par-backlog" };
  "pass": { do: "pass"; cards: Array<string> };
  "pick-game": { do: "pick-game"; game: string };
  "pick-preset": { do: "pick-preset"; name: string };
  "plan": { do: "plan"; moment?: Moment | null };
  "play": { do: "play"; card: string; sure?: boolean };
  "play-friend": { do: "play-friend" };
  "practise": { do: "practise"; hand?: number | null; move?: number | null; match?: string | null; shared?: boolean };
  "prepare": { do: "prepare" };
  "preset-form": { do: "preset-form"; fragment?: string | null };
  "preview-import": { do: "preview-import"; text: string; shared?: Record<string, number> | null };
  "puzzle": { do: "puzzle"; theme: string; after?: string | null };
  "recap": { do: "recap"; match?: string | null; judged?: number };
  "resign": { do: "resign" };
  "restore-preset": { do: "restore-preset"; draft: DraftRecord; deleted?: PresetRecord | null };
  "result": { do: "result" };
  "review": { do: "review"; hand?: number | null; match?: string | null; shared?: boolean };
  "save-preset": { do: "save-preset"; name: string };
  "scores": { do: "scores"; moment?: Moment | null };
  "set": { do: "set"; name: string; value: unknown };
  "setup": { do: "setup" };
  "setup-clear": { do: "setup-clear" };
  "setup-enter": { do: "setup-enter"; name: string; value: string };
  "setup-link": { do: "setup-link"; fragment: string; replace?: boolean };
  "setup-play": { do: "setup-play" };
  "setup-remove": { do: "setup-remove" };
  "setup-step": { do: "setup-step"; by: number };
  "setup-tap": { do: "setup-tap"; name: "cards" | "passed" | "received" | "played"; card: string };
  "show-answer": { do: "show-answer" };
  "show-me": { do: "show-me"; move: number; tried?: number; hand?: number | null; match?: string | null };
  "start": { do: "start"; level: number; game?: string; challenge?: boolean; replace?: boolean };
  "stats": { do: "stats"; shared?: Record<string, number> | null };
  "swap": { do: "swap"; hand?: number | null; match?: string | null; shared?: boolean };
  "tracker": { do: "tracker"; moment?: Moment | null };
  "undo": { do: "undo" };
  "why": { do: "why" };
  "why-then": { do: "why-then"; move: number; hand?: number | null; match?: string | null };
}

export interface Answers {
  "bid": null;
  "blind": null;
  "certain": Reading;
  "check-preset": PresetForm;
  "choose-levels": PresetForm;
  "choose-rule": PresetForm;
  "daily": DailyAnswer;
  "delete-preset": PresetForm;
  "export": Export;
  "finish": null;
  "forget-friend": null;
  "free": Dealing;
  "friend": Invitation;
  "guess": Guess;
  "habit": HabitSheet;
  "hint": HintView;
  "home": null;
  "import": ImportEffect;
  "learn": LearnSheet;
  "lesson": null;
  "likely": Array<ClueView>;
  "look": null;
  "name-preset": PresetForm;
  "next": Dealing;
  "par": ParView;
  "par-backlog": ParBacklog;
  "pass": null;
  "pick-game": PresetForm;
  "pick-preset": PresetForm;
  "plan": Plan;
  "play": null;
  "play-friend": null;
  "practise": null;
  "prepare": null;
  "preset-form": PresetForm;
  "preview-import": ImportPreview;
  "puzzle": null;
  "recap": Recap;
  "resign": null;
  "restore-preset": PresetForm;
  "result": null;
  "review": Review;
  "save-preset": PresetForm;
  "scores": ScoreSheet;
  "set": null;
  "setup": SetupForm;
  "setup-clear": SetupForm;
  "setup-enter": SetupForm;
  "setup-link": SetupOpening;
  "setup-play": null;
  "setup-remove": SetupForm;
  "setup-step": SetupForm;
  "setup-tap": SetupForm;
  "show-answer": null;
  "show-me": ShowMeProgress;
  "start": Dealing;
  "stats": StatsView;
  "swap": null;
  "tracker": Tracker;
  "undo": null;
  "why": WhyView;
  "why-then": WhyView;
}

/** spades.app.screens.table */
export interface AllowedActions {
  hint: boolean;
  undo: boolean;
  finish: boolean;
  review: boolean;
  resign: boolean;
  leave: boolean;
}

/** spades.app.features.tracker */
export interface ClueView {
  claim: string;
  evidence: string;
}

/** spades.app.views.common_hands */
export interface CommonHandsQuestion {
  pair: string;
  text: string;
  answers: Array<[string, string]>;
}

/** spades.app.features.daily */
export interface DailyAnswer {
  replaces?: string;
  seeded?: boolean;
  editing?: boolean;
  daily?: DailySheet;
}

/** spades.app.features.daily */
export interface DailyResult {
  headline: string;
  margin: string;
  hands: Array<[string, string]>;
  streak: string;
  share: string;
}

/** spades.app.features.daily */
export interface DailySheet {
  result: DailyResult | null;
  past: Array<[string, string]>;
}

/** spades.app.features.daily */
export interface DailyTile {
  done: boolean;
  begun: boolean;
  streak: number;
}

/** spades.app.play.starting */
export interface Dealing {
  replaces?: string;
  seeded?: boolean;
  editing?: boolean;
}

/** spades.app.features.statistics */
export interface Deals {
  rows: Array<DealtCards>;
  note: string;
}

/** spades.app.features.statistics */
export interface DealtCards {
  label: string;
  ours: number;
  theirs: number;
  even: string;
  usual: string;
}

/** spades.app.features.free_play.form_types */
export interface Differences {
  title: string;
  lines: Array<string>;
}

/** spades.app.saves.draft */
export interface DraftRecord {
  rivals: number;
  ace: number;
  rules: Record<string, string>;
  game: string;
  name: string;
  opened: string | null;
}

/** spades.app.views.ending */
export interface EndingView {
  next: string;
  note?: string;
  cheer?: "win" | "grand" | null;
  share?: string;
  headline?: string;
}

/** spades.app.features.transfer */
export interface Export {
  name: string;
  text: string;
}

/** spades.app.views.cards */
export interface Face {
  card: string;
  suit: string;
  sign: string | null;
  rank: string;
  promoted: boolean;
  name: string;
}

/** spades.app.features.review.asking */
export interface Guess {
  right: boolean;
  risk: string | null;
}

/** spades.app.features.statistics */
export interface Habit {
  kind: string;
  label: string;
  times: number;
  cost: number;
}

/** spades.app.features.review.habits */
export interface HabitExample {
  match: string;
  move: ReviewedMove;
}

/** spades.app.features.review.habits */
export interface HabitSheet {
  title: string;
  examples: Array<HabitExample>;
  practice: Key;
}

/** spades.app.views.hand_score */
export interface HandScore {
  headline: string;
  sides: Array<SumSide>;
  rows: Array<SumRow>;
  goal: string;
}

/** spades.app.views.hint */
export interface HintView {
  key: number | string | null;
  cards: Array<string>;
  reason: string;
  announcement: string;
  count: TrickCount | null;
  spread: Array<number> | null;
  why: boolean;
  forfeit: string | null;
}

/** spades.app.screens.home */
export interface HomeView {
  tiers: Array<Tier>;
  ladders: Array<LadderView>;
  next: NextMatch;
  offer: Key | null;
  resumes: boolean;
  friendWaits: boolean;
  daily: DailyTile;
  settings: Preferences;
}

/** spades.app.features.transfer */
export interface ImportEffect {
  changes: Array<string>;
  losses: Array<string>;
}

/** spades.app.features.transfer */
export interface ImportPreview {
  merge: ImportEffect;
  replace: ImportEffect;
  questions: Array<CommonHandsQuestion>;
}

/** spades.app.features.sharing */
export interface Invitation {
  text: string;
  heldFor: "today" | "later" | null;
  begun: boolean;
}

/** spades.app.features.review.recap */
export interface Judged {
  turns: Array<ReviewedMove>;
  margin: Array<MarginTerm>;
}

/** spades.app.views.turn */
export interface Key {
  label: string;
  command: Command;
  allowed: boolean;
  gamble: string | null;
  sum?: string;
}

/** spades.app.features.ladder */
export interface LadderView {
  game: string;
  title: string;
  about: string;
  states: Array<"locked" | "open" | "won" | "star">;
  next: NextMatch;
  underWay: boolean;
  solo: boolean;
  aceIsCareless: boolean;
  rules: RulesView;
}

/** spades.app.screens.learn */
export interface LearnSheet {
  lessons: Array<Topic>;
  puzzles: Array<Topic>;
}

/** spades.app.features.ladder */
export interface Level {
  level: number;
  name: string;
  expert: boolean;
}

/** spades.app.views.steps */
export interface Line {
  speaker: number | null;
  text: string;
}

/** spades.app.features.review.recap */
export interface MarginTerm {
  label: string;
  note: string;
  points: number;
}

/** spades.app.views.table */
export interface Moment {
  moves: number;
  scored: number;
}

/** spades.app.features.ladder */
export interface NextMatch {
  level: number;
  title: string;
  note: string;
  command: Command;
}

/** spades.app.features.free_play.form_types */
export interface OtherNumber {
  label: string;
  value: string;
}

/** spades.app.features.review.par */
export interface ParBacklog {
  hands: number;
}

/** spades.app.views.par */
export interface ParView {
  done: boolean;
  line: string | null;
  verdict: string | null;
  totals: Array<[number, number]>;
}

/** spades.app.features.statistics */
export interface PastMatchView {
  id: string;
  title: string;
  note: string;
}

/** spades.app.features.hints */
export interface Plan {
  sentences: Array<string>;
  forfeit: string | null;
}

/** spades.app.views.table */
export interface Play {
  seat: number;
  side: number;
  card: string;
  face: Face;
  why: string | null;
}

/** spades.app.features.review.asking */
export interface Playout {
  move: string;
  steps: Array<ReplayStep>;
  outcome: string;
}

/** spades.app.views.position */
export interface PositionView {
  seats: Array<SeatAtMove>;
  trick: Array<[number, Face]>;
  holding: Array<Face>;
  cards: Array<string>;
  bids: Array<[number, string]>;
}

/** spades.app.model.settings */
export interface Preferences {
  game: string;
  pace: "normal" | "slow" | "fast";
  shouts: "ace" | "off" | "everyone";
  tactics: "bold" | "classic";
  carefulAce: false | true;
  autoPlay: false | true;
  fourColour: false | true;
  sound: true | false;
  theme: "dark" | "light" | "device";
  textSize: "normal" | "large" | "larger" | "largest";
  name: string;
  words: "tricks" | "books";
  warn: false | true;
  lift: false | true;
  keys: true | false;
  suitOrder: "SHCD" | "SDCH" | "DCHS" | "CDHS";
  rankOrder: "high" | "low";
  largeFaces: false | true;
  tracker: true | false;
  cloth: "plum" | "green" | "blue" | "slate";
  backs: "ruby" | "teal" | "navy" | "ink";
}

/** spades.app.features.free_play.form_types */
export interface PresetForm {
  preset: PresetRecord;
  games: Array<[string, string]>;
  game: string;
  saved: Array<string>;
  opened: string | null;
  name: string;
  nameNote: string;
  levels: Array<[string, string]>;
  differences: Differences | null;
  mayReset: boolean;
  groups: Array<RuleGroup>;
  undo: Undo | null;
  link: string;
  underWay: string | null;
}

/** spades.app.saves.records */
export interface PresetRecord {
  rivals: number;
  ace: number;
  rules: Record<string, string>;
}

/** spades.app.views.turn */
export interface Question {
  title: string;
  note: string;
  stakes: string | null;
  keys: Array<Key>;
  main: number | null;
  cards: number;
}

/** spades.app.features.statistics */
export interface RateView {
  label: string;
  figure: string;
  note: string;
  trend: Array<number>;
  trendLabels: Array<string>;
}

/** spades.app.features.tracker */
export interface Reading {
  certain: Array<ClueView>;
  mayGuess: boolean;
  forfeit: string | null;
}

/** spades.app.features.review.recap */
export interface Recap {
  title: string;
  outcome: string;
  cause: string;
  chances: Array<number>;
  hands: Array<RecapHand>;
  judged: Judged | null;
}

/** spades.app.features.review.recap */
export interface RecapHand {
  headline: string;
  score: string;
}

/** spades.app.views.replay */
export interface Replay {
  faces: Record<string, Face>;
  steps: Array<ReplayStep>;
}

/** spades.app.views.replay */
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

/** spades.app.views.replay */
export interface ReplayStep {
  title: string;
  rows: Array<ReplayRow>;
}

/** spades.app.entry */
export interface Reply {
  home: HomeView;
  sitting: SittingView | null;
  resumed: SittingView | null;
  steps: Array<Step>;
  store: Record<string, string | null>;
  notices: Array<string>;
  answer?: unknown;
  error?: string;
}

/** spades.app.features.review.decisions */
export interface Review {
  hand: number;
  hands: number;
  decisions: Array<ReviewedMove>;
  praise: Array<ReviewedMove>;
  par: ParView;
  replay: Replay;
  link: string;
}

/** spades.app.features.review.decisions */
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
  risk: string | null;
  position: PositionView;
  effect: string | null;
}

/** spades.app.screens.table */
export interface Ribbon {
  label: string;
  leave: Key;
}

/** spades.app.features.free_play.form_types */
export interface RuleField {
  rule: string;
  label: string;
  chosen: string;
  options: Array<[string, string]>;
  other: OtherNumber | null;
  applies: boolean;
  mark: string;
  note: string;
}

/** spades.app.features.free_play.form_types */
export interface RuleGroup {
  title: string;
  note: string;
  fields: Array<RuleField>;
}

/** spades.app.views.rules */
export interface RulesView {
  facts: Record<string, string>;
  sentences: Record<string, string>;
  examples: Array<WorkedScore>;
}

/** spades.app.features.score_sheet */
export interface ScoreLine {
  points: number;
  score: number;
  notes: Array<string>;
}

/** spades.app.features.score_sheet */
export interface ScoreSheet {
  sides: Array<string>;
  hands: Array<ScoredHand>;
  ending: string | null;
}

/** spades.app.features.score_sheet */
export interface ScoredHand {
  number: number;
  lines: Array<ScoreLine>;
}

/** spades.app.views.position */
export interface SeatAtMove {
  seat: number;
  side: number;
  tally: string | null;
}

/** spades.app.views.table */
export interface SeatView {
  side: number;
  bid: number | null;
  call: string | null;
  counts: boolean;
  blind: boolean;
  tricks: number;
  nil: "alive" | "broken" | null;
  cards: number;
}

/** spades.app.features.setup.shapes */
export interface SetupControl {
  name: string;
  label: string;
  value: string;
  options: Array<[string, string]> | null;
}

/** spades.app.features.setup.shapes */
export interface SetupForm {
  sections: Array<SetupSection>;
  problem: SetupProblem | null;
  said: string;
  action: string;
  moment: string;
  hints: boolean;
  back: boolean;
  forward: boolean;
  link: string | null;
  begun: boolean;
}

/** spades.app.features.setup.shapes */
export interface SetupKey {
  face: Face;
  state: "free" | "picked" | "barred";
}

/** spades.app.features.setup */
export interface SetupOpening {
  opened: boolean;
}

/** spades.app.features.setup.shapes */
export interface SetupPicker {
  keys: Array<SetupKey>;
  suit: string | null;
  trick: Array<SetupPlace> | null;
  remove: string | null;
  asks: boolean;
}

/** spades.app.features.setup.shapes */
export interface SetupPlace {
  seat: number;
  face: Face | null;
  onTurn: boolean;
}

/** spades.app.features.setup.shapes */
export interface SetupProblem {
  section: string;
  text: string;
  refused: boolean;
  unfinished: boolean;
}

/** spades.app.features.setup.shapes */
export interface SetupSection {
  name: string;
  title: string;
  note: string;
  cards: Array<Face>;
  prompt: string;
  controls: Array<SetupControl>;
  typed: string | null;
  example: string;
  picker: SetupPicker | null;
}

/** spades.app.features.review.asking */
export interface ShowMe {
  deal: string;
  parts: boolean;
  faces: Record<string, Face>;
  played: Playout;
  better: Playout;
}

/** spades.app.features.review.asking */
export interface ShowMeProgress {
  slices: number;
  found: ShowMe | null;
}

/** spades.app.views.replay */
export interface ShownMove {
  cards: Array<Face>;
  word: string;
}

/** spades.app.screens.table */
export interface SittingView {
  phase: "your-blind" | "your-bid" | "your-pass" | "your-play" | "hand-over" | "match-over";
  table: TableView;
  turn: Turn | null;
  line: string | null;
  marked: Array<string>;
  ribbon: Ribbon | null;
  scored: boolean;
  saved: boolean;
  dated: boolean;
  summary: Summary | null;
  may: AllowedActions;
  rules: RulesView;
}

/** spades.app.features.statistics */
export interface StatsView {
  rating: RateView | null;
  habit: string | null;
  past: Array<PastMatchView>;
  hands: number;
  block: number;
  rates: Array<RateView>;
  matches: Array<[string, number, number]>;
  mistakes: Array<Habit>;
  deals: Deals | null;
  questions: Array<CommonHandsQuestion>;
}

/** spades.app.views.steps */
export interface Step {
  event: "deal" | "look" | "bids" | "pass" | "card" | "mistake" | "trick" | "note";
  seat: number;
  table: TableView;
  announcement: string;
  line: Line | null;
  waits: boolean;
  doubted: Command | null;
}

/** spades.app.views.hand_score */
export interface SumCell {
  points: number;
  note: string;
}

/** spades.app.views.hand_score */
export interface SumRow {
  label: string;
  cells: Array<SumCell | null>;
}

/** spades.app.views.hand_score */
export interface SumSeat {
  seat: number;
  tally: string;
  spoken: string;
}

/** spades.app.views.hand_score */
export interface SumSide {
  name: string;
  seats: Array<SumSeat>;
  points: number;
  before: number;
  after: number;
}

/** spades.app.screens.summary */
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
  skip: Key | null;
  toReview: string | null;
}

/** spades.app.views.table */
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

/** spades.app.views.score_chips */
export interface TeamView {
  name: string;
  score: number;
  bags: number;
  newBags: number;
  status: string;
  warning: string | null;
}

/** spades.app.features.ladder */
export interface Tier {
  name: string;
  levels: Array<Level>;
}

/** spades.app.views.topic */
export interface Topic {
  title: string;
  note: string;
  done: boolean;
  command: Command;
}

/** spades.app.features.tracker */
export interface TrackedCard {
  face: Face;
  place: "out" | "yours" | "passed" | "gone";
}

/** spades.app.features.tracker */
export interface TrackedSuit {
  suit: string;
  cards: Array<TrackedCard>;
}

/** spades.app.features.tracker */
export interface Tracker {
  suits: Array<TrackedSuit>;
  places: Array<"out" | "yours" | "passed" | "gone">;
  voids: Array<string>;
  readable: boolean;
}

/** spades.app.views.hint */
export interface TrickCount {
  suits: Record<string, string>;
  total: string;
  nil: string | null;
}

/** spades.app.views.table */
export interface TrickView {
  plays: Array<Play>;
  winner: number | null;
  full: boolean;
}

/** spades.app.views.turn */
export interface Turn {
  prompt: string;
  announcement: string;
  question: Question | null;
  keys: Array<Key>;
  cards: Array<string>;
  refusals: Record<string, string>;
}

/** spades.app.features.free_play.form_types */
export interface Undo {
  text: string;
  draft: DraftRecord;
  deleted: PresetRecord | null;
}

/** spades.app.views.ending */
export interface WayOn {
  next: string;
  note?: string;
  cheer?: "win" | "grand" | null;
  share?: string;
}

/** spades.app.views.why */
export interface WeighedMove {
  move: Face | string;
  figures: Array<string>;
  cost: number | null;
  best: boolean;
  played: boolean;
}

/** spades.app.views.why */
export interface WhyView {
  stakes: Array<string>;
  moves: Array<WeighedMove>;
  spread: Array<number> | null;
}

/** spades.app.views.rules */
export interface WorkedScore {
  case: string;
  bids: string;
  tricks: string;
  points: number;
}
