import type { Cell } from './cell.js';
import { largestVolley, type Rules, type ShipKind } from './rules.js';
import { type Heard, isHit, isReport, otherSeat, type SeatNumber, type SeatReport, type Shot } from './shot.js';
import { TargetingGrid } from './targeting-grid.js';

/** Cells that were chosen together, before anything was told of them: a volley, or a single shot. */
export interface Call {
  readonly by: SeatNumber;
  /** How many of the game's shots came before it. */
  readonly start: number;
  readonly cells: readonly Cell[];
  readonly told: readonly Heard[];
  /** How many cells were due. A volley that sinks the last ship may have fewer shots. */
  readonly size: number;
}

/** All that a seat fires before the other does: one call, or several in a row. */
export interface Turn extends Call {
  readonly shots: readonly Shot[];
  readonly calls: readonly Call[];
}

/** What a view and a record both say of the firing so far. */
export interface Firing {
  readonly rules: Rules;
  readonly shots: readonly Shot[];
  readonly reports?: readonly SeatReport[];
}

export function isSalvo({ turns }: Rules): boolean {
  return turns === 'salvo';
}

/** Whether all the cells of a turn are called before any is answered. */
export function callsVolleys(rules: Rules): boolean {
  return isSalvo(rules) && rules.answers !== 'between';
}

/** Whether a side that loses a ship fires fewer shots from then on. */
export function sinkingSilences(rules: Rules): boolean {
  return isSalvo(rules) && rules.volley === undefined;
}

export function tellsTotals({ answers }: Rules): boolean {
  return answers === 'total';
}

/** Whether what a shooter was told earns another shot. */
export function firesAgain({ turns }: Rules, told: Heard): boolean {
  return turns === 'again-on-hit' && !isReport(told) && isHit(told);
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
export function turnsOf({ rules, shots, reports }: Firing): Turn[] {
  const known = [new TargetingGrid(rules), new TargetingGrid(rules)];
  const turns: Turn[] = [];
  const sizeFor = (seat: SeatNumber): number => volleySize(known[seat], known[otherSeat(seat)].enemyAfloat);
  let reply = 0;
  for (let start = 0; start < shots.length;) {
    const { by } = shots[start];
    let end = start;
    while (shots[end]?.by === by) end++;
    const fired = shots.slice(start, end);
    const opensRound = turns.length % 2 === 0;
    const size = rules.equalTurns && !opensRound ? reply : sizeFor(by);
    if (rules.equalTurns && opensRound) reply = sizeFor(otherSeat(by));
    const told = reports?.slice(turns.length, turns.length + 1) ?? fired;
    const whole = { by, start, cells: fired.map(({ cell }) => cell), told, size };
    turns.push({ ...whole, shots: fired, calls: callsVolleys(rules) ? [whole] : oneByOne(fired, start) });
    for (const heard of told) known[by].record(heard);
    start = end;
  }
  return turns;
}

export function callsOf(game: Firing): Call[] {
  return turnsOf(game).flatMap(({ calls }) => calls);
}

function oneByOne(shots: readonly Shot[], start: number): Call[] {
  return shots.map((shot, step) => ({ by: shot.by, start: start + step, cells: [shot.cell], told: [shot], size: 1 }));
}
