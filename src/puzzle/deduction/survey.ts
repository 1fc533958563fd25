import type { Berth } from '../../game/grid.js';
import { type Kind, kindsOf } from '../fleet.js';
import { isFinished, isOfKind } from '../puzzle.js';
import { SHIP, WATER } from '../signs.js';
import type { Position } from './position.js';

/** Berths of which `count` must be taken: those for the missing ships of a kind, or those through a ship cell. */
export type Choice = Missing | Through;

export interface Missing extends Kind {
  /** Below zero if too many were found. */
  readonly count: number;
  readonly berths: readonly Berth[];
}

interface Through {
  readonly cell: number;
  readonly count: 1;
  readonly berths: readonly Berth[];
}

export interface Survey {
  /** Longest first. */
  readonly missing: readonly Missing[];
  readonly finished: readonly Berth[];
}

/** Which ships are found, and where the rest could lie. It depends on the marks alone. */
export function takeSurvey(position: Position): Survey {
  const open = position.berths.filter((berth) => isOpen(position, berth));
  position.berths = open;
  const finished = open.filter((berth) => isFinished(berth, position.marks));
  const missing = kindsOf(position.puzzle).map((kind) => {
    const { length, shape } = kind;
    const count = kind.count - finished.filter((one) => isOfKind(one, kind)).length;
    const berths = count > 0 ? open.filter((one) => isOfKind(one, kind) && !finished.includes(one)) : [];
    return { length, shape, count, berths };
  });
  return { missing, finished };
}

export function openBerths({ missing }: Survey): Berth[] {
  return ([] as Berth[]).concat(...missing.map(({ berths }) => berths));
}

/** The survey, with only the berths that pass a test. */
export function keeping(survey: Survey, test: (berth: Berth) => boolean): Survey {
  return { ...survey, missing: survey.missing.map((choice) => ({ ...choice, berths: choice.berths.filter(test) })) };
}

/** The berths of the missing ships that cover a cell. */
export function berthsOver({ missing }: Survey, cell: number): Berth[] {
  const over: Berth[] = [];
  for (const { berths } of missing) for (const berth of berths) if (berth.indexes.includes(cell)) over.push(berth);
  return over;
}

/** Nothing, unless the cell is part of a ship that is not yet finished. */
export function choiceAt({ marks }: Position, survey: Survey, cell: number): Choice | undefined {
  if (marks[cell] !== SHIP || survey.finished.some(({ indexes }) => indexes.includes(cell))) return undefined;
  return { cell, count: 1, berths: berthsOver(survey, cell) };
}

/** One choice for each kind that is missing, and one for each unfinished run of ship cells. */
export function choicesOf(position: Position, survey: Survey): Choice[] {
  const { marks, puzzle } = position;
  const choices: Choice[] = survey.missing.filter(({ count }) => count > 0);
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] !== SHIP) continue;
    const continues = marks[cell - puzzle.width] === SHIP || (cell % puzzle.width > 0 && marks[cell - 1] === SHIP);
    const choice = continues ? undefined : choiceAt(position, survey, cell);
    if (choice) choices.push(choice);
  }
  return choices;
}

/** How many of a choice's berths must be ruled out before too few are left. */
export function breadthOf({ berths, count }: Choice): number {
  return berths.length - count + 1;
}

/** Whether a ship fits here at sight: on no water, touching no other ship, and within the counts. */
export function isOpen(position: Position, { indexes, halo, direction }: Berth): boolean {
  const { marks, lacking } = position;
  if (!direction) return isOpenToShape(position, indexes, halo);
  const across = direction === 'right';
  let unknown = 0;
  for (let step = 0; step < indexes.length; step++) {
    const index = indexes[step];
    if (marks[index] === WATER) return false;
    if (marks[index] === SHIP) continue;
    if (lacking[across ? position.columnOf(index) : position.rowOf(index)] === 0) return false;
    unknown++;
  }
  for (let step = 0; step < halo.length; step++) if (marks[halo[step]] === SHIP) return false;
  return unknown <= lacking[across ? position.rowOf(indexes[0]) : position.columnOf(indexes[0])];
}

function isOpenToShape(position: Position, indexes: readonly number[], halo: readonly number[]): boolean {
  const { marks, lacking } = position;
  for (let step = 0; step < indexes.length; step++) if (marks[indexes[step]] === WATER) return false;
  for (let step = 0; step < halo.length; step++) if (marks[halo[step]] === SHIP) return false;
  let fits = true;
  // The counts are taken down and put back, which spares a list for each of thousands of berths.
  for (let change = -1; change <= 1; change += 2) {
    for (let step = 0; step < indexes.length; step++) {
      const index = indexes[step];
      if (marks[index] === SHIP) continue;
      const [row, column] = [position.rowOf(index), position.columnOf(index)];
      lacking[row] += change;
      lacking[column] += change;
      if (lacking[row] < 0 || lacking[column] < 0) fits = false;
    }
  }
  return fits;
}
