import type { Cell } from './cell.js';
import type { RulesRefusal } from './check-rules.js';
import { Game } from './game.js';
import type { Refusal } from './refusal.js';
import { accept, refuse, type Result } from './result.js';
import { type Rules, sameRules } from './rules.js';
import type { Placement } from './berths.js';
import { otherSeat, type SeatNumber, type Shot } from './shot.js';
import type { NewerVersion } from './version.js';
import { type Ending, type Pair, targetingOf } from './view.js';

export const FORMAT = 'battleship-game';
export const VERSION = 1;

/** In bytes. The longest possible game takes under a fifth of this. */
export const MAX_RECORD_SIZE = 1 << 20;

export type Participant =
  | { readonly kind: 'person'; readonly name?: string }
  | { readonly kind: 'machine'; readonly level: string; readonly seed: string }
  | { readonly kind: 'bot'; readonly name?: string };

/** What a record may say of its place in someone's history. */
export interface RecordNotes {
  readonly id?: string;
  /** When it was last played, in ISO 8601. */
  readonly date?: string;
  /** The seat of whoever kept the record; `null` for a spectator. */
  readonly seat?: SeatNumber | null;
  /** Whether they only watched it online. */
  readonly watched?: boolean;
  /** How many turns they took a hint on. */
  readonly hints?: number;
  /** Whether the turn that is under way is one of those. */
  readonly hinted?: boolean;
  /** For a rematch: the games that each seat had won before it. */
  readonly earlierWins?: Pair<number>;
}

/** A game as it is stored, secrets included. */
export interface GameRecord extends RecordNotes {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly rules: Rules;
  readonly first: SeatNumber;
  readonly fleets: Pair<readonly Placement[]>;
  readonly players: Pair<Participant>;
  readonly shots: readonly Shot[];
  readonly winner: SeatNumber | null;
  readonly ending: Ending | null;
  /** Left out unless seat 1 placed before seat 0. */
  readonly placedFirst?: 1;
  /** The cells of a winning volley after the last sinking. Left out if they are the first open cells. */
  readonly unanswered?: readonly Cell[];
  /** What the machine remembered when the game began, unchecked. Only an unfinished game carries it. */
  readonly remembered?: unknown;
}

/** `shot` counts from 1. */
export type RecordRefusal =
  | RulesRefusal
  | { readonly code: 'not-json' | 'not-a-record' | 'wrong-ending' }
  | NewerVersion
  | { readonly code: 'bad-field'; readonly field: string }
  | { readonly code: 'illegal-fleet'; readonly seat: SeatNumber; readonly cause: Refusal }
  | { readonly code: 'illegal-shot'; readonly shot: number; readonly cause: Refusal }
  | { readonly code: 'wrong-answer'; readonly shot: number };

export function makeRecord(game: Game, players: Pair<Participant>): GameRecord {
  const { rules, first, shots, winner, ending } = game.view(null);
  const fleets = [game.view(0).fleet ?? [], game.view(1).fleet ?? []] as const;
  const placedFirst = fleets.every((fleet) => fleet.length > 0) && game.actions[0].seat === 1 ? 1 : undefined;
  const unanswered = unansweredIn(game);
  const record = { format: FORMAT, version: VERSION, rules, first, fleets, players, shots, winner, ending } as const;
  return { ...record, ...(placedFirst && { placedFirst }), ...(unanswered && { unanswered }) };
}

/** Nothing, if `replay` would come to the same cells untold. */
function unansweredIn(game: Game): readonly Cell[] | undefined {
  const view = game.view(null);
  const last = game.actions.at(-1);
  if (view.ending !== 'sunk' || last?.action.type !== 'fire') return undefined;
  const { openCells } = targetingOf(view, last.seat);
  const cells = last.action.cells.filter((cell) => openCells.includes(cell));
  return cells.every((cell, index) => cell === openCells[index]) ? undefined : cells;
}

/** The record with what its machine remembered, unless that was nothing or the game is over. */
export function withMemory(record: GameRecord, remembered: unknown): GameRecord {
  return remembered === undefined || record.winner !== null ? record : { ...record, remembered };
}

/** Whose record it is: a seat, or `null` for an onlooker or two people at one screen. */
export function keeperOf({ seat, players }: Pick<GameRecord, 'seat' | 'players'>): SeatNumber | null {
  if (seat !== undefined) return seat;
  return players[0].kind === 'person' && players[1].kind !== 'person' ? 0 : null;
}

/** Whether two records are of one game, and `later` has all the moves of `earlier`. */
export function goesOnFrom(later: GameRecord, earlier: GameRecord): boolean {
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  const nameless = (player: Participant): object => ({ ...player, name: undefined });
  const over = earlier.winner !== null;
  return (
    later.first === earlier.first &&
    same(later.players.map(nameless), earlier.players.map(nameless)) &&
    sameRules(later.rules, earlier.rules) &&
    earlier.fleets.every((fleet, seat) => fleet.length === 0 || same(fleet, later.fleets[seat])) &&
    same(later.shots.slice(0, over ? undefined : earlier.shots.length), earlier.shots) &&
    (!over || same([later.winner, later.ending], [earlier.winner, earlier.ending]))
  );
}

/** The game that a record describes, ready to go on if it is unfinished. */
export function replay(record: GameRecord): Result<Game, RecordRefusal> {
  const game = new Game(record.rules, record.first);
  const placedFirst = record.placedFirst ?? 0;
  for (const seat of [placedFirst, otherSeat(placedFirst)] as const) {
    if (record.fleets[seat].length === 0) continue;
    const placed = game.act(seat, { type: 'place', ships: record.fleets[seat] });
    if (!placed.ok) return refuse({ code: 'illegal-fleet', seat, cause: placed.refusal });
  }
  for (let done = 0; done < record.shots.length;) {
    const fired = replayTurn(game, record, done);
    if (!fired.ok) return fired;
    done = fired.value;
  }
  if (record.winner !== null && (record.ending === 'resigned' || record.ending === 'forfeit')) {
    game.act(otherSeat(record.winner), { type: record.ending === 'resigned' ? 'resign' : 'forfeit' });
  }
  const { winner, ending } = game.view(null);
  return winner === record.winner && ending === record.ending ? accept(game) : refuse({ code: 'wrong-ending' });
}

/** Fires the turn that starts after `done` shots, and returns how many are done then. */
function replayTurn(game: Game, { shots, unanswered = [] }: GameRecord, done: number): Result<number, RecordRefusal> {
  const view = game.view(null);
  const { by } = shots[done];
  const cells = shots.slice(done, done + view.volley).map(({ cell }) => cell);
  if (cells.length < view.volley) {
    // A winning volley has shots only up to the last sinking. Where the rest is not noted, any cells will do.
    const open = targetingOf(view, by).openCells.filter((cell) => !cells.includes(cell));
    const spare = [...new Set([...unanswered, ...open])].filter((cell) => open.includes(cell));
    cells.push(...spare.slice(0, view.volley - cells.length));
  }
  const fired = game.act(by, { type: 'fire', cells });
  if (!fired.ok) return refuse({ code: 'illegal-shot', shot: done + 1, cause: fired.refusal });

  const truth = game.view(null).shots;
  for (let index = done; index < truth.length; index++) {
    const same = (['by', 'cell', 'outcome', 'ship'] as const).every((key) => truth[index][key] === shots[index]?.[key]);
    if (!same) return refuse({ code: 'wrong-answer', shot: index + 1 });
  }
  return accept(truth.length);
}
