import type { Cell } from './cell.js';
import { countCells, type Rules } from './rules.js';
import type { Placement } from './berths.js';
import { asReport, type Heard, otherSeat, type SeatNumber, type SeatReport, type Shot, shotsBy } from './shot.js';
import { TargetingGrid } from './targeting-grid.js';
import type { Firing } from './turns.js';

export type Action =
  | { readonly type: 'place'; readonly ships: readonly Placement[] }
  | { readonly type: 'fire'; readonly cells: readonly Cell[] }
  | { readonly type: 'resign' }
  | { readonly type: 'forfeit' };

export type Phase = 'placing' | 'playing' | 'over';

export const ENDINGS = ['sunk', 'resigned', 'forfeit', 'draw'] as const;
export type Ending = (typeof ENDINGS)[number];

/** For building a value whose fields are then only read. */
export type Writable<Value> = { -readonly [Field in keyof Value]: Value[Field] };

export type Pair<Item> = readonly [Item, Item];

/** All that one seat, or a spectator, may know of a game. Plain data, safe to send. */
export interface View {
  readonly rules: Rules;
  readonly phase: Phase;
  /** `null` for a spectator. */
  readonly you: SeatNumber | null;
  readonly first: SeatNumber;
  readonly placed: Pair<boolean>;
  /** `null` outside play. */
  readonly turn: SeatNumber | null;
  /** How many cells the seat on turn must call; 0 outside play. */
  readonly volley: number;
  /** Only where a salvo is answered shot by shot: the shots left in the turn, this one included. */
  readonly left?: number;
  readonly shots: readonly Shot[];
  /** Only where totals alone are told: one for each volley. */
  readonly reports?: readonly SeatReport[];
  /** `null` until the game is over, and after a draw. */
  readonly winner: SeatNumber | null;
  readonly ending: Ending | null;
  /** One's own ships, once placed. */
  readonly fleet?: readonly Placement[];
  /** Both fleets, once the game is over. */
  readonly fleets?: Pair<readonly Placement[]>;
}

/** Whether the game is waiting for the viewer to place or to fire. */
export function isYourMove({ you, phase, placed, turn }: View): boolean {
  return you !== null && (phase === 'placing' ? !placed[you] : turn === you);
}

/** All that a seat was told of its own shots, in order. */
export function heardBy({ shots, reports }: Omit<Firing, 'rules'>, seat: SeatNumber): Heard[] {
  return reports?.filter(({ by }) => by === seat) ?? shotsBy(seat, shots);
}

/** How many of a seat's shots struck a ship, which totals tell too. */
export function hitsBy(game: Firing, seat: SeatNumber): number {
  return heardBy(game, seat).reduce((sum, heard) => sum + asReport(game.rules, heard).hits, 0);
}

/** The seat that is on turn though its fleet is sunk, as equal turns allow. The hits tell it, even where sinkings are silent. */
export function lastReplyIn(view: View): SeatNumber | undefined {
  if (view.turn === null) return undefined;
  return hitsBy(view, otherSeat(view.turn)) === countCells(view.rules.fleet) ? view.turn : undefined;
}

/** What a seat has learnt from its own shots. */
export function targetingOf(game: Firing, seat: SeatNumber): TargetingGrid {
  return new TargetingGrid(game.rules, heardBy(game, seat));
}
