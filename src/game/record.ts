import type { Cell } from './cell.js';
import type { RulesRefusal } from './check-rules.js';
import { Game } from './game.js';
import type { Refusal } from './refusal.js';
import { accept, refuse, type Result } from './result.js';
import { houseRulesOf, largestVolley, type Rules, sameRules } from './rules.js';
import type { Placement } from './berths.js';
import { otherSeat, type SeatNumber, type SeatReport, type Shot } from './shot.js';
import type { TargetingGrid } from './targeting-grid.js';
import { callsOf, isSalvo } from './turns.js';
import type { NewerVersion } from './version.js';
import { type Ending, type Pair, targetingOf } from './view.js';

export const FORMAT = 'battleship-game';
/** The newest version that can be read. */
export const VERSION = 2;

/** In bytes. The longest possible game takes under a fifth of this. */
export const MAX_RECORD_SIZE = 1 << 20;

export type Participant =
  | { readonly kind: 'person'; readonly name?: string }
  | { readonly kind: 'machine'; readonly level: string; readonly seed: string; readonly name?: string }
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
  /** For each seat that a bot forfeited, what it did: `gave no answer…`. Its own text may be in it. */
  readonly forfeits?: Pair<string | null>;
}

/** A game as it is stored, secrets included. */
export interface GameRecord extends RecordNotes {
  readonly format: typeof FORMAT;
  readonly version: 1 | typeof VERSION;
  readonly rules: Rules;
  readonly first: SeatNumber;
  readonly fleets: Pair<readonly Placement[]>;
  readonly players: Pair<Participant>;
  readonly shots: readonly Shot[];
  readonly reports?: readonly SeatReport[];
  readonly winner: SeatNumber | null;
  readonly ending: Ending | null;
  /** Left out unless seat 1 placed before seat 0. */
  readonly placedFirst?: 1;
  /** The cells of a volley after its sinking of the last ship. Left out if they are the first open cells. */
  readonly unanswered?: readonly Cell[];
  /** The same, of a volley that draws the game. */
  readonly unansweredReply?: readonly Cell[];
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

/** Version 1 wherever a reader that knows no house rules would play the same game. */
export function versionFor(rules: Rules): GameRecord['version'] {
  const gunsCount = isSalvo(rules) && largestVolley(rules) !== rules.fleet.length;
  const shaped = rules.fleet.some(({ shape }) => shape);
  return gunsCount || shaped || rules.reveal === 'never' || houseRulesOf(rules).length > 0 ? VERSION : 1;
}

export function makeRecord(game: Pick<Game, 'view' | 'actions'>, players: Pair<Participant>): GameRecord {
  const { rules, first, shots, reports, winner, ending } = game.view(null);
  const fleets = [game.view(0).fleet ?? [], game.view(1).fleet ?? []] as const;
  const placedFirst = fleets.every((fleet) => fleet.length > 0) && game.actions[0].seat === 1 ? 1 : undefined;
  const [unanswered, unansweredReply] = unansweredIn(game);
  return {
    format: FORMAT,
    version: versionFor(rules),
    rules,
    first,
    fleets,
    players,
    shots,
    ...(reports && { reports }),
    winner,
    ending,
    ...(placedFirst && { placedFirst }),
    ...(unanswered && { unanswered }),
    ...(unansweredReply && { unansweredReply }),
  };
}

/** For each volley that sank a whole fleet, its cells that have no shot; nothing where `replay` comes to the same. */
function unansweredIn(game: Pick<Game, 'view' | 'actions'>): (readonly Cell[] | undefined)[] {
  const view = game.view(null);
  const volleys = game.actions.flatMap(({ action }) => (action.type === 'fire' ? [action.cells] : []));
  if (volleys.flat().length === view.shots.length) return [];
  const notes: (readonly Cell[] | undefined)[] = [];
  for (const [index, { by, start, cells }] of callsOf(view).entries()) {
    const rest = volleys[index].slice(cells.length);
    if (rest.length === 0) continue;
    const spare = spareCells(targetingOf({ ...view, shots: view.shots.slice(0, start) }, by), cells, []);
    const place = view.ending === 'draw' && by !== view.first ? 1 : 0;
    if (rest.some((cell, step) => cell !== spare[step])) notes[place] = rest;
  }
  return notes;
}

/** Cells to fill a volley with: those noted, and where none are, any that are open. */
function spareCells(targeting: TargetingGrid, called: readonly Cell[], noted: readonly Cell[]): Cell[] {
  const usable = (cell: Cell): boolean => !called.includes(cell) && targeting.checkAim([cell]).ok;
  return [...new Set([...noted, ...targeting.openCells])].filter(usable);
}

/** The record with what its machine remembered, unless that was nothing or the game is over. */
export function withMemory(record: GameRecord, remembered: unknown): GameRecord {
  return remembered === undefined || record.ending !== null ? record : { ...record, remembered };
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
  const over = earlier.ending !== null;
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
    const fired = replayCall(game, record, done);
    if (!fired.ok) return fired;
    done = fired.value;
  }
  if (record.winner !== null && (record.ending === 'resigned' || record.ending === 'forfeit')) {
    game.act(otherSeat(record.winner), { type: record.ending === 'resigned' ? 'resign' : 'forfeit' });
  }
  const { winner, ending, reports = [] } = game.view(null);
  if (reports.length !== (record.reports?.length ?? 0)) return refuse({ code: 'bad-field', field: 'reports' });
  return winner === record.winner && ending === record.ending ? accept(game) : refuse({ code: 'wrong-ending' });
}

/** Fires the call that starts after `done` shots, and returns how many are done then. */
function replayCall(game: Game, record: GameRecord, done: number): Result<number, RecordRefusal> {
  const { shots } = record;
  const view = game.view(null);
  const { by } = shots[done];
  const cells = shots.slice(done, done + view.volley).flatMap((shot) => (shot.by === by ? shot.cell : []));
  if (cells.length < view.volley) {
    // A volley has shots only up to the last sinking.
    const noted = record.ending === 'draw' && by !== record.first ? record.unansweredReply : record.unanswered;
    cells.push(...spareCells(targetingOf(view, by), cells, noted ?? []).slice(0, view.volley - cells.length));
  }
  const fired = game.act(by, { type: 'fire', cells });
  if (!fired.ok) return refuse({ code: 'illegal-shot', shot: done + 1, cause: fired.refusal });

  const { shots: truth, reports = [] } = game.view(null);
  for (let index = done; index < truth.length; index++) {
    const same = (['by', 'cell', 'outcome', 'ship'] as const).every((key) => truth[index][key] === shots[index]?.[key]);
    if (!same) return refuse({ code: 'wrong-answer', shot: index + 1 });
  }
  const last = reports.length - 1;
  const misreported = last >= 0 && !sameReport(reports[last], record.reports?.[last]);
  return misreported ? refuse({ code: 'wrong-answer', shot: done + 1 }) : accept(truth.length);
}

function sameReport(truth: SeatReport, noted: SeatReport | undefined): boolean {
  const fields = ['by', 'cells', 'hits', 'struck', 'sunk'] as const;
  return fields.every((field) => JSON.stringify(truth[field]) === JSON.stringify(noted?.[field]));
}
