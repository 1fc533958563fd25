import type { Berth } from '../../game/grid.js';
import { isFinished, SHIP, WATER } from '../puzzle.js';
import type { Position } from './position.js';
import { Trial } from './trial.js';

/** The ships of one length that are not yet found, and where they could lie. */
export interface Missing {
  readonly length: number;
  /** Below zero if too many were found. */
  readonly count: number;
  readonly berths: readonly Berth[];
}

export interface Survey {
  /** Longest first. */
  readonly missing: readonly Missing[];
  readonly finished: readonly Berth[];
}

/** Beyond these, nobody would try to fit ships together by eye. */
const MOST_TOGETHER = 4;
const MOST_BERTHS_TOGETHER = 24;
const FEW_PLACES = 4;

/** Takes stock of the ships, and drops from the position the berths that its marks rule out. */
export function takeSurvey(position: Position): Survey {
  position.berths = position.berths.filter((berth) => isOpen(position, berth));
  const finished = position.berths.filter((berth) => isFinished(berth, position.marks));
  const { fleet } = position.puzzle;
  const missing = [...new Set(fleet)].map((length) => {
    const count =
      fleet.lastIndexOf(length) -
      fleet.indexOf(length) +
      1 -
      finished.filter(({ indexes }) => indexes.length === length).length;
    return {
      length,
      count,
      berths:
        count > 0
          ? position.berths.filter((berth) => berth.indexes.length === length && !finished.includes(berth))
          : [],
    };
  });
  return { missing, finished };
}

/** Without the berths whose surrounding water would leave some line too few cells. */
export function sieveByLines(position: Position, { missing, finished }: Survey): Survey {
  const trial = new Trial(position);
  return {
    finished,
    missing: missing.map(({ length, count, berths }) => ({
      length,
      count,
      berths: berths.filter((berth) => trial.with(berth, () => true)),
    })),
  };
}

/** Without the berths that leave no room for the other ships of that length, or for those of a length with few places. */
export function sieveTogether(position: Position, { missing, finished }: Survey): Survey {
  const trial = new Trial(position);
  const hemmed = missing.filter(({ count, berths }) => count > 0 && berths.length <= FEW_PLACES);
  return {
    finished,
    missing: missing.map(({ length, count, berths: all }) => {
      const others = hemmed.filter((other) => other.length !== length);
      const leavesRoom = (): boolean => others.every((other) => trial.holds(other.berths, other.count));
      const berths = others.length > 0 ? all.filter((berth) => trial.with(berth, leavesRoom)) : all;
      const few = count > 1 && count <= MOST_TOGETHER && all.length <= MOST_BERTHS_TOGETHER;
      const fitsTheRest = (): boolean => trial.holds(berths, count - 1);
      return { length, count, berths: few ? berths.filter((berth) => trial.with(berth, fitsTheRest)) : berths };
    }),
  };
}

function isOpen(position: Position, { indexes, halo, direction }: Berth): boolean {
  const { marks, lacking } = position;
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
