import { Crowding } from '../game/crowding.js';
import type { Berth } from '../game/grid.js';
import { isFinished, SHIP, UNKNOWN, WATER } from './puzzle.js';
import type { Sheet } from './sheet.js';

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

/** Takes stock of the ships, and drops from the sheet the berths that its marks rule out. */
export function takeSurvey(sheet: Sheet): Survey {
  sheet.berths = sheet.berths.filter((berth) => isOpen(sheet, berth));
  const finished = sheet.berths.filter((berth) => isFinished(berth, sheet.marks));
  const { fleet } = sheet.puzzle;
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
        count > 0 ? sheet.berths.filter((berth) => berth.indexes.length === length && !finished.includes(berth)) : [],
    };
  });
  return { missing, finished };
}

/** Without the berths whose surrounding water would leave some line too few cells. */
export function sieveByLines(sheet: Sheet, { missing, finished }: Survey): Survey {
  const lost = sheet.lines.map(() => 0);
  function starves({ halo }: Berth): boolean {
    lost.fill(0);
    for (const index of halo) {
      if (sheet.marks[index] !== UNKNOWN) continue;
      const [row, column] = [sheet.rowOf(index), sheet.columnOf(index)];
      if (
        sheet.open[row] - ++lost[row] < sheet.lacking[row] ||
        sheet.open[column] - ++lost[column] < sheet.lacking[column]
      )
        return true;
    }
    return false;
  }
  return {
    finished,
    missing: missing.map(({ length, count, berths }) => ({
      length,
      count,
      berths: berths.filter((berth) => !starves(berth)),
    })),
  };
}

/** Without the berths that leave no room for the other missing ships of that length. */
export function sieveTogether(sheet: Sheet, { missing, finished }: Survey): Survey {
  const crowding = new Crowding({ ...sheet.puzzle, touching: false });
  const lacking = [...sheet.lacking];

  function adjust({ indexes }: Berth, change: number): boolean {
    let fits = true;
    for (const index of indexes) {
      if (sheet.marks[index] !== UNKNOWN) continue;
      if (Math.min((lacking[sheet.rowOf(index)] += change), (lacking[sheet.columnOf(index)] += change)) < 0)
        fits = false;
    }
    return fits;
  }

  /** Whether this berth and `more` of those from `from` on can all be taken. */
  function leadsOn(berth: Berth, berths: readonly Berth[], from: number, more: number): boolean {
    if (!crowding.allows(berth)) return false;
    crowding.take(berth);
    const fits =
      adjust(berth, -1) &&
      (more === 0 || berths.some((next, step) => step >= from && leadsOn(next, berths, step + 1, more - 1)));
    adjust(berth, 1);
    crowding.release(berth);
    return fits;
  }

  return {
    finished,
    missing: missing.map(({ length, count, berths }) => {
      const few = count > 1 && count <= MOST_TOGETHER && berths.length <= MOST_BERTHS_TOGETHER;
      return { length, count, berths: few ? berths.filter((berth) => leadsOn(berth, berths, 0, count - 1)) : berths };
    }),
  };
}

function isOpen(sheet: Sheet, { indexes, halo, direction }: Berth): boolean {
  const { marks, lacking } = sheet;
  const across = direction === 'right';
  let unknown = 0;
  for (let step = 0; step < indexes.length; step++) {
    const index = indexes[step];
    if (marks[index] === WATER) return false;
    if (marks[index] === SHIP) continue;
    if (lacking[across ? sheet.columnOf(index) : sheet.rowOf(index)] === 0) return false;
    unknown++;
  }
  for (let step = 0; step < halo.length; step++) if (marks[halo[step]] === SHIP) return false;
  return unknown <= lacking[across ? sheet.rowOf(indexes[0]) : sheet.columnOf(indexes[0])];
}
