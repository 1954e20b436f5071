// The JSON that the server sends. services/views.py and web/rules_routes.py write it.

type Move = number | string;
type Play = [seat: number, card: string];
type Children = import("preact").ComponentChildren;
type Keys = Record<string, any>;

interface RoundView {
  number: number;
  cards: number;
  phase: "bidding" | "naming" | "playing" | "over";
  players: number[];
  seat: number | null;
  dealer: number;
  leader: number | null;
  trump: string | null;
  turned: string | null;
  hand: string[];
  forehead: boolean;
  shown: string[][];
  bids: (number | null)[];
  has_bid: boolean[];
  taken: number[];
  busted: boolean[];
  waiting_for: number[];
  trick: Play[];
  winning: number | null;
  last_trick: { plays: Play[]; winner: number } | null;
  points: number[] | null;
}

interface Cell {
  bid: number | null;
  tricks: number | null;
  total: number;
}

interface SheetView {
  lines: {
    cards: number;
    trump: string | null;
    dealer: number | null;
    cells: (Cell | null)[];
    warnings: string[];
    adjustments: Adjustment[];
  }[];
  to_come: number[];
  totals: number[];
  made: number[];
  leaders?: number[];
  withdrawn: number[];
  finished: boolean;
  winners: number[];
  target: number | null;
}

interface Person {
  id: number;
  name: string;
  bot: string | null;
  away: boolean;
  stand_in: boolean;
  gone: "left" | "removed" | null;
}

interface Remark {
  number: number;
  kind: "said" | "reacted" | "notice";
  member: number | null;
  name: string | null;
  text: string;
}

interface View {
  id: string;
  code: string;
  version: number;
  phase: "lobby" | RoundView["phase"];
  game_name: string;
  players: string[];
  /** The players, in the same order, and then those who have come late. */
  people: Person[];
  /** Like `host` and `you`, these are ids of people. */
  order: number[];
  chairs: number;
  fewest_chairs: number;
  /** In the lobby of a rematch, those who have yet to accept. */
  awaited: string[];
  kept_out: boolean;
  host: number | null;
  you: number[];
  paused: boolean;
  can_take_back: boolean;
  manners: { timer: number; talk: boolean; hints: boolean };
  hints: boolean;
  talk: Remark[];
  surprises: string[];
  player: number | null;
  position: { legal: Move[] } | null;
  turn: string | null;
  barred: Record<string, string>;
  plays: Play[];
  cut: Play[] | null;
  round: RoundView | null;
  previous: RoundView | null;
  sheet: SheetView;
  rematch: string | null;
}

/** One picture of the table, which stays up for at least `hold` milliseconds. */
interface Frame {
  view: View;
  round: RoundView | null;
  stage: "play" | "trick" | "sweep" | "summary";
  busts: number[];
  hold: number;
}

type Send = (command: Keys) => Promise<boolean>;

interface RuleOption {
  key: string;
  group: string;
  question: string;
  kind: string;
  words: Record<string, string>;
  numbers: [number, number] | null;
}

interface Choices {
  presets: { name: string; title: string; also_called: string[]; rules: Keys }[];
  saved: { name: string; rules: Keys }[];
  options: RuleOption[];
  trumps: Record<string, string>;
  scorings: { name: string; words: string; scoring: Keys }[];
  cases: Record<string, string>;
  terms: Record<string, string>;
  levels: Record<string, string>;
}

interface Adjustment {
  player: number;
  points: number;
  note: string;
}

/** Its lists go by player. */
interface PadRound {
  cards: number;
  trump: string | null;
  dealer: number | null;
  order: number[];
  hooked: boolean;
  tie_break: boolean;
  bids: (number | null)[];
  tricks: (number | null)[];
  written: (number | null)[];
  adjustments: Adjustment[];
}

interface PadView {
  id: string;
  version: number;
  edition: number;
  keeper: boolean;
  links: { watch: string; keep?: string };
  rules: Keys;
  players: string[];
  starts: number[];
  seated: number[];
  next_dealer: number | null;
  /** Everyone, clockwise, with those who sit out. */
  places: number[];
  withdrawn: number[];
  /** Those whose first total follows the totals of others until `round` begins. */
  joiners: { player: number; start: string; among: number[]; round: number }[];
  scheduled: number;
  ended_early: boolean;
  finished: boolean;
  begun: number;
  rounds: PadRound[];
  points: Record<number, number[][]>;
  winners: number[];
  can_undo: boolean;
  can_redo: boolean;
}

type Column = "bids" | "tricks";

interface PadEntry {
  id: string;
  type: "enter" | "retract";
  /** The id of the entry that this one retracts, whose round and cells it repeats. */
  entry?: string;
  round: number;
  cards: number;
  cells: { player: number; column: Column; value: number; was: number | null }[];
  overrule?: boolean;
  overwrite?: boolean;
}

interface AdvisedMove {
  move: Move;
  points: number;
  make: number;
  tricks: number[];
  win: number | null;
  rank: number;
  reason: string;
}

interface Advice {
  moves: AdvisedMove[];
  notes: string[];
}

/** A round with real cards. Seats count from 0 in bidding order. */
interface RealRoundView {
  phase: string;
  to_move: number | null;
  trump: string | null;
  moves: [number, Move][];
  bids: (number | null)[];
  taken: number[];
  trick: Play[];
  winner: number | null;
  led: string | null;
  choices: Move[];
  barred: Record<string, string>;
  points: number[] | null;
}

/** `better` and `reason` are there wherever `mark` is. */
interface Decision {
  round: number;
  step: number;
  player: number;
  seat: number;
  phase: string;
  trick: number;
  cost: number;
  mark: string | null;
  better: Move;
  reason: string;
}
