import type { Cell } from './cell.js';
import { largestVolley, type Rules, type ShipKind } from './rules.js';
import { type Answer, otherSeat, type SeatNumber, type Shot } from './shot.js';
import { TargetingGrid } from './targeting-grid.js';
import type { View } from './view.js';

/** Cells that were chosen together, before anything was told of them: a volley, or a single shot. */
export interface Call {
  readonly by: SeatNumber;
  /** How many of the game's shots came before it. */
  readonly start: number;
  readonly cells: readonly Cell[];
  readonly told: readonly Answer[];
  /** How many cells were due. A volley that sinks the last ship may have fewer shots. */
  readonly size: number;
}

/** All that a seat fires before the other does: one call, or several in a row. */
export interface Turn extends Call {
  readonly shots: readonly Shot[];
  readonly calls: readonly Call[];
}

export function isSalvo({ turns }: Rules): boolean {
  return turns === 'salvo';
}

/** Whether all the cells of a turn are called before any is answered. */
export function callsVolleys(rules: Rules): boolean {
  return isSalvo(rules);
}

/** Whether what a shooter was told earns another shot. */
export function firesAgain({ turns }: Rules, told: Answer): boolean {
  return turns === 'again-on-hit' && told.outcome !== 'miss';
}

/** The shots of a turn, for a shooter who knows this much and has these ships left. One who plays alone loses none. */
export function volleySize(targeting: TargetingGrid, afloat: readonly ShipKind[] = targeting.rules.fleet): number {
  const { rules } = targeting;
  return isSalvo(rules) ? Math.min(largestVolley({ ...rules, fleet: afloat }), targeting.openCount) : 1;
}

/** How many of a turn's cells are called at once. */
export function callSize(targeting: TargetingGrid, afloat?: readonly ShipKind[]): number {
  return callsVolleys(targeting.rules) ? volleySize(targeting, afloat) : 1;
}

/** The turns of a view or a record. The last may be under way. */
export function turnsOf({ rules, shots }: Pick<View, 'rules' | 'shots'>): Turn[] {
  const known = [new TargetingGrid(rules), new TargetingGrid(rules)];
  const turns: Turn[] = [];
  for (let start = 0; start < shots.length;) {
    const { by } = shots[start];
    let end = start;
    while (shots[end]?.by === by) end++;
    const fired = shots.slice(start, end);
    const size = volleySize(known[by], known[otherSeat(by)].enemyAfloat);
    const whole = { by, start, cells: fired.map(({ cell }) => cell), told: fired, size };
    turns.push({ ...whole, shots: fired, calls: callsVolleys(rules) ? [whole] : oneByOne(fired, start) });
    for (const told of whole.told) known[by].record(told);
    start = end;
  }
  return turns;
}

export function callsOf(game: Parameters<typeof turnsOf>[0]): Call[] {
  return turnsOf(game).flatMap(({ calls }) => calls);
}

function oneByOne(shots: readonly Shot[], start: number): Call[] {
  return shots.map((shot, step) => ({ by: shot.by, start: start + step, cells: [shot.cell], told: [shot], size: 1 }));
}
