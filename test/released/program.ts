// A program written against the types of versions 1.0 and 1.1. It is compiled against the built library, and never run.
// The values that house rules, shaped puzzles and the checks of arguments add to those types are marked; CHANGELOG.md
// gives their upgrade step.
import type * as Root from 'battleship';
import type * as Engine from 'battleship/engine';

type House<Added> = Added;
type Corner = '(' | ')' | '[' | ']';
type BadArgument = { code: 'bad-argument'; field: string; expected: string };
type Pair<Item> = readonly [Item, Item];
type Seat = 0 | 1;
type Cell = `${string}${number}`;
type Result<Value, Why> = { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly refusal: Why };
type Level = 'random' | 'hunter' | 'density' | 'expert' | 'admiral';
type Ending = 'sunk' | 'resigned' | 'forfeit' | House<'draw'>;
type Phase = 'placing' | 'playing' | 'over';
type Placement =
  { name: string; at: Cell; direction: 'right' | 'down' } | House<{ name: string; cells: readonly Cell[] }>;
type Answer = { cell: Cell; outcome: 'miss' | 'hit' | 'sunk' | House<'unknown'>; ship?: string };
type Shot = Answer & { by: Seat };
type Participant =
  { kind: 'person'; name?: string } | { kind: 'machine'; level: string; seed: string } | { kind: 'bot'; name?: string };

type Action =
  | { type: 'place'; ships: readonly Placement[] }
  | { type: 'fire'; cells: readonly Cell[] }
  | { type: 'resign' }
  | { type: 'forfeit' };

interface Rules {
  width: number;
  height: number;
  fleet: readonly { name: string; size: number }[];
  touching: boolean;
  turns: 'alternate' | 'again-on-hit' | 'salvo';
  reveal: 'hit' | 'sunk' | House<'never'>;
}

interface View {
  rules: Rules;
  phase: Phase;
  you: Seat | null;
  first: Seat;
  placed: Pair<boolean>;
  turn: Seat | null;
  volley: number;
  shots: readonly Shot[];
  winner: Seat | null;
  ending: Ending | null;
  fleet?: readonly Placement[];
  fleets?: Pair<readonly Placement[]>;
}

interface GameRecord {
  format: 'battleship-game';
  version: 1 | House<2>;
  rules: Rules;
  first: Seat;
  fleets: Pair<readonly Placement[]>;
  players: Pair<Participant>;
  shots: readonly Shot[];
  winner: Seat | null;
  ending: Ending | null;
  id?: string;
  date?: string;
  seat?: Seat | null;
  hints?: number;
}

type Refusal = GameRefusal | BadArgument;
type GameRefusal =
  | { code: 'ship-off-grid' | House<'wrong-shape'>; ship: string }
  | { code: 'overlap' | 'touching'; ship: string; other: string }
  | { code: 'off-grid' | 'already-shot' | 'called-twice'; cell: Cell }
  | { code: 'wrong-count'; expected: number }
  | { code: 'wrong-fleet' | 'already-placed' | 'not-started' | 'not-your-turn' | 'game-over' };

type RulesRefusal =
  | { code: 'no-room' | 'too-crowded' }
  | { code: 'bad-rules'; field: string }
  | { code: 'name-has-two-sizes'; ship: string };

type RecordRefusal =
  | BadArgument
  | RulesRefusal
  | { code: 'not-json' | 'not-a-record' | 'wrong-ending' }
  | { code: 'newer-version'; version: number }
  | { code: 'bad-field'; field: string }
  | { code: 'illegal-fleet'; seat: Seat; cause: GameRefusal }
  | { code: 'illegal-shot'; shot: number; cause: GameRefusal }
  | { code: 'wrong-answer'; shot: number };

// Members are properties, since TypeScript checks the parameters of methods loosely.
interface Game {
  rules: Rules;
  first: Seat;
  phase: Phase;
  actions: readonly { seat: Seat; action: Action }[];
  /** Its value was `void`. */
  act: (seat: Seat, action: Action) => Result<unknown, Refusal>;
  view: (you: Seat | null) => View;
}

interface Random {
  below: (limit: number) => number;
  fraction: () => number;
  pick: <Item>(items: readonly Item[]) => Item;
  shuffled: <Item>(items: readonly Item[]) => Item[];
  seed: () => string;
}

interface Machine {
  decide: (view: View) => Action;
  place: (rules: Rules) => Placement[];
  /** The type of its first parameter has no exported name. */
  aim: (targeting: never, count: number) => Cell[];
}

type Rows<Item> = readonly (readonly Item[])[];
type UnknownShip = { code: 'no-such-ship'; text: string; names: readonly string[] };
type ShipRefusal =
  BadArgument | RulesRefusal | UnknownShip | { code: 'ship-off-grid' | House<'wrong-shape'>; ship: string };
type MemoryRefusal = { code: 'damaged-memory' } | { code: 'newer-version'; version: number };
type OddsRefusal = AnswersRefusal | { code: 'impossible'; shot: number } | { code: 'too-large' };

type AnswersRefusal =
  | BadArgument
  | RulesRefusal
  | UnknownShip
  | { code: 'off-grid' | 'already-shot'; cell: Cell }
  | { code: 'bad-answer'; shot: number; field: string }
  | { code: 'two-shooters' };

type KnownCell = {
  cell: Cell;
  mark: 'unshot' | 'empty' | 'miss' | 'hit' | 'sunk' | House<'unknown' | 'ship'>;
  ship?: string;
};
type Odds = { layouts: number; exact: boolean; best: Cell | null; odds: Rows<number> };
type PuzzleSolution = { solutions: number | null; grid: readonly string[] | null; stopped?: true; found?: number };
type PuzzleRefusal = { code: string; line: number };

interface Puzzle {
  id?: string;
  width: number;
  height: number;
  fleet: readonly number[];
  rows: readonly (number | null)[];
  columns: readonly (number | null)[];
  givens: readonly ('.' | '~' | 'o' | '<' | '>' | '^' | 'v' | 'm' | '*' | Corner)[];
}

interface Lesson {
  rules: Rules;
  fleet?: readonly Placement[];
  shots?: readonly Cell[];
  ownFleet?: readonly Placement[];
  ownShots?: readonly Cell[];
}

/** A program only stores a memory and hands it back. */
type Memory = { format: 'battleship-memory'; rules: Rules; games: number };

interface Review {
  shots: readonly (Omit<Shot, 'ship'> & {
    cost: number;
    chance: number;
    best: Cell;
    bestChance: number;
    exact: boolean;
    fault?: unknown;
  })[];
  players: readonly (Record<Total, number | null> & { exact: boolean; costliest: readonly number[] })[];
}
type Total =
  | 'shots'
  | 'hits'
  | 'accuracy'
  | 'expectedHits'
  | 'luck'
  | 'par'
  | 'givenAway'
  | 'stillNeeded'
  | 'luckInShots'
  | 'skill'
  | 'costlyShots';

interface Values {
  PRESETS: Record<'standard' | 'classic' | 'sea-battle' | 'salvo', Rules>;
  Game: new (rules: Rules, first?: Seat) => Game;
  Random: new (...names: (string | number)[]) => Random;
  Machine: new (level: Level, seed: string | number, memory?: Engine.Memory) => Machine;
  parseCell: (text: string) => Cell | undefined;
  parseRules: (data: unknown) => Result<Rules, RulesRefusal>;
  parseRecord: (text: string) => Result<GameRecord, RecordRefusal>;
  randomFleet: (rules: Rules, random: Engine.Random) => Placement[];
  makeRecord: (game: Engine.Game, players: Pair<Participant>) => GameRecord;
  replay: (record: GameRecord) => Result<Engine.Game, RecordRefusal>;
  odds: (rules: Rules, answers: readonly Answer[], options?: { exact?: boolean }) => Result<Odds, OddsRefusal>;
  knownCells: (rules: Rules, answers: readonly Answer[]) => Result<KnownCell[][], AnswersRefusal>;
  shipCells: (rules: Rules, ship: Placement) => Result<Cell[], ShipRefusal>;
  review: (record: GameRecord) => Result<Review, RecordRefusal>;
  parsePuzzles: (text: string) => Result<Puzzle[], PuzzleRefusal>;
  solvePuzzle: (puzzle: Puzzle, options?: { count?: boolean; limit?: number }) => PuzzleSolution;
  generatePuzzle: (options: { size?: number; level?: 'easy' | 'medium' | 'hard'; seed: string | number }) => Puzzle;
  lessonOf: (view: View) => Lesson;
  remember: (earlier: Engine.Memory | undefined, lesson: Lesson) => Memory;
  parseMemory: (data: unknown) => Result<Memory, MemoryRefusal>;
  describeRefusal: (
    refusal: Refusal | RecordRefusal | MemoryRefusal | OddsRefusal | ShipRefusal | Engine.PuzzleRefusal,
  ) => string;
}

/** Compiles only if a `Given` can be used where a `Wanted` is. */
type Fits<Given extends Wanted, Wanted> = Given;

type Data = [
  Cell,
  Seat,
  Rules,
  Placement,
  Answer,
  Shot,
  Action,
  View,
  Participant,
  GameRecord,
  KnownCell,
  Odds,
  Puzzle,
  PuzzleSolution,
  Lesson,
];
type Refusals = [
  Refusal,
  RulesRefusal,
  RecordRefusal,
  Result<1, 2>,
  AnswersRefusal,
  OddsRefusal,
  ShipRefusal,
  MemoryRefusal,
];

type RootData = [
  Root.Cell,
  Root.SeatNumber,
  Root.Rules,
  Root.Placement,
  Root.Answer,
  Root.Shot,
  Root.Action,
  Root.View,
  Root.Participant,
  Root.GameRecord,
  Root.KnownCell,
  Root.Odds,
  Root.Puzzle,
  Root.PuzzleSolution,
  Root.Lesson,
];
type RootRefusals = [
  Root.Refusal,
  Root.RulesRefusal,
  Root.RecordRefusal,
  Root.Result<1, 2>,
  Root.AnswersRefusal,
  Root.OddsRefusal,
  Root.ShipRefusal,
  Root.MemoryRefusal,
];
type EngineData = [
  Engine.Cell,
  Engine.SeatNumber,
  Engine.Rules,
  Engine.Placement,
  Engine.Answer,
  Engine.Shot,
  Engine.Action,
  Engine.View,
  Engine.Participant,
  Engine.GameRecord,
  Engine.KnownCell,
  Engine.Odds,
  Engine.Puzzle,
  Engine.PuzzleSolution,
  Engine.Lesson,
];
type EngineRefusals = [
  Engine.Refusal,
  Engine.RulesRefusal,
  Engine.RecordRefusal,
  Engine.Result<1, 2>,
  Engine.AnswersRefusal,
  Engine.OddsRefusal,
  Engine.ShipRefusal,
  Engine.MemoryRefusal,
];

// A program both reads data and writes it, so each type must fit both ways.
export type Checks = [
  Fits<typeof Root, Values & { battleship: (commands: string, output: string) => void }>,
  Fits<RootData, Data>,
  Fits<Data, RootData>,
  Fits<RootRefusals, Refusals>,
  Fits<Refusals, RootRefusals>,
  Fits<Level, Root.LevelName>,
  Fits<[Root.Review, Root.Memory, Root.PuzzleRefusal], [Review, Memory, PuzzleRefusal]>,
  Fits<typeof Engine, Values>,
  Fits<EngineData, Data>,
  Fits<Data, EngineData>,
  Fits<EngineRefusals, Refusals>,
  Fits<Refusals, EngineRefusals>,
  Fits<Level, Engine.LevelName>,
  Fits<[Engine.Review, Engine.Memory, Engine.PuzzleRefusal], [Review, Memory, PuzzleRefusal]>,
];
