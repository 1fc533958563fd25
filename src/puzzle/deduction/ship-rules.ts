import type { Berth } from '../../game/grid.js';
import { isOfKind } from '../puzzle.js';
import { SHIP, UNKNOWN } from '../signs.js';
import type { Position } from './position.js';
import type { Cells, Clash, Finding, Rule, Step } from './step.js';
import { breadthOf, type Choice, type Missing, type Survey } from './survey.js';

// The rules that think about where the missing ships could lie.

/** Ships with just enough places take them, and a cell that no missing ship can cover is water. */
export function placeShips(position: Position, survey: Survey): Finding {
  const { missing } = survey;
  const short = missing.find(({ count, berths }) => count < 0 || berths.length < count);
  if (short) return short.count < 0 ? tooMany(survey, short) : tooFew(short);
  const covered = coverOf(position, survey);
  const cell = position.marks.findIndex((mark, index) => mark === SHIP && !covered[index]);
  if (cell >= 0) return tooFew({ cell, count: 1, berths: [] });
  for (const choice of missing) {
    const found = choice.count > 0 && breadthOf(choice) === 1 && weigh(position, choice);
    if (found) return found;
  }
  return findNoFit(position, survey, covered);
}

export function findNoFit(
  position: Position,
  survey: Survey,
  covered: Uint8Array = coverOf(position, survey),
): Step | undefined {
  const water = position.unknown.filter((index) => !covered[index]);
  if (water.length === 0) return undefined;
  const left = survey.missing.filter(({ count }) => count > 0).map(({ length }) => length);
  return { rule: { code: 'no-fit', left }, ships: [], water, because: water };
}

/** What holds whichever of a choice's berths are taken. */
export function weigh(position: Position, choice: Choice): Finding {
  // Whichever berths are the true ones, one of them is among any this many.
  const enough = breadthOf(choice);
  if (enough < 1) return tooFew(choice);
  const ships = sharedCells(position, choice.berths, 'indexes', enough);
  const water = sharedCells(position, choice.berths, 'halo', enough).filter((index) => !ships.includes(index));
  if (ships.length + water.length === 0) return undefined;
  const because = 'cell' in choice ? [choice.cell] : [];
  return { rule: ruleOf(choice), ships, water, because, places: placesOf(choice.berths) };
}

export function ruleOf(choice: Choice): Rule {
  if ('cell' in choice) return { code: 'reach', cell: choice.cell };
  return { code: breadthOf(choice) === 1 ? 'only-place' : 'common', length: choice.length, shape: choice.shape };
}

export function tooFew(choice: Choice): Clash {
  const places = placesOf(choice.berths);
  if ('cell' in choice) return { clash: { code: 'stranded', cell: choice.cell }, because: [choice.cell], places };
  const { length, shape, count } = choice;
  return { clash: { code: 'no-place', length, shape, ships: count, places: places.length }, because: [], places };
}

export function tooMany({ finished }: Survey, { length, shape }: Missing): Clash {
  const because = finished.flatMap((berth) => (isOfKind(berth, { length, shape }) ? berth.indexes : []));
  return { clash: { code: 'too-many', length, shape }, because };
}

function placesOf(berths: readonly Berth[]): Cells[] {
  return berths.map(({ indexes }) => indexes);
}

/** For each cell, whether a finished ship or the berth of a missing one covers it. */
function coverOf({ marks }: Position, { missing, finished }: Survey): Uint8Array {
  const covered = new Uint8Array(marks.length);
  for (const berths of [finished, ...missing.map((choice) => choice.berths)]) {
    for (const { indexes } of berths) for (const index of indexes) covered[index] = 1;
  }
  return covered;
}

/** The unknown cells that at least `enough` of the berths cover, or lie beside. */
function sharedCells(
  { marks }: Position,
  berths: readonly Berth[],
  part: 'indexes' | 'halo',
  enough: number,
): number[] {
  const times = Array<number>(marks.length).fill(0);
  const cells: number[] = [];
  for (const berth of berths) {
    for (const index of part === 'halo' ? berth.halo : berth.indexes) {
      if (marks[index] !== UNKNOWN) continue;
      times[index]++;
      if (times[index] === enough) cells.push(index);
    }
  }
  return cells.sort((a, b) => a - b);
}
