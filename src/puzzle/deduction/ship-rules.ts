import type { Berth } from '../../game/grid.js';
import { SHIP, UNKNOWN } from '../puzzle.js';
import type { Position } from './position.js';
import type { Finding, Rule, Step } from './step.js';
import type { Survey } from './survey.js';

// The rules that think about where the missing ships could lie.

/** Ships with just enough places take them, and a cell that no missing ship can cover is water. */
export function placeShips(position: Position, { missing, finished }: Survey): Finding {
  const { marks } = position;
  const coverable = marks.map(() => false);
  for (const { indexes } of finished) for (const index of indexes) coverable[index] = true;
  for (const { length, count, berths } of missing) {
    if (count < 0 || berths.length < count)
      return { clash: { code: count < 0 ? 'too-many' : 'no-place', length }, because: [] };
    for (const { indexes } of berths) for (const index of indexes) coverable[index] = true;
  }
  const stranded = marks.findIndex((mark, index) => mark === SHIP && !coverable[index]);
  if (stranded >= 0) return { clash: { code: 'stranded', cell: stranded }, because: [stranded] };

  for (const { length, count, berths } of missing) {
    const step = count > 0 && berths.length === count && shared(position, { code: 'only-place', length }, berths, 1);
    if (step) return step;
  }
  const water = position.unknown.filter((index) => !coverable[index]);
  return water.length > 0 ? { rule: { code: 'no-fit' }, ships: [], water, because: [] } : undefined;
}

/** What holds wherever the ships of a length lie, or whichever ship runs through a marked cell. */
export function findCommonCells(position: Position, { missing }: Survey): Step | undefined {
  for (const { length, count, berths } of missing) {
    // Whichever `count` berths are the true ones, one of them is among any this many.
    const step = count > 0 && shared(position, { code: 'common', length }, berths, berths.length - count + 1);
    if (step) return step;
  }
  const through = new Map<number, Berth[]>();
  for (const { berths } of missing) {
    for (const berth of berths) {
      for (const index of berth.indexes) {
        if (position.marks[index] !== SHIP) continue;
        const earlier = through.get(index);
        if (earlier) earlier.push(berth);
        else through.set(index, [berth]);
      }
    }
  }
  for (const [cell, berths] of through) {
    const step = shared(position, { code: 'reach', cell }, berths, berths.length);
    if (step) return step;
  }
  return undefined;
}

/** The unknown cells that at least `enough` of the berths cover, or lie beside. */
function shared({ marks }: Position, rule: Rule, berths: readonly Berth[], enough: number): Step | undefined {
  function frequent(part: 'indexes' | 'halo'): number[] {
    const times = Array<number>(marks.length).fill(0);
    const cells: number[] = [];
    for (let step = 0; step < berths.length; step++) {
      const list = part === 'halo' ? berths[step].halo : berths[step].indexes;
      for (let along = 0; along < list.length; along++) {
        const index = list[along];
        if (marks[index] !== UNKNOWN) continue;
        times[index]++;
        if (times[index] === enough) cells.push(index);
      }
    }
    return cells;
  }
  const ships = frequent('indexes');
  const water = frequent('halo').filter((index) => !ships.includes(index));
  if (ships.length + water.length === 0) return undefined;
  return { rule, ships, water, because: [...new Set(berths.flatMap(({ indexes }) => indexes))] };
}
