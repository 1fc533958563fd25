import type { Berth } from '../game/grid.js';
import { UNKNOWN } from './puzzle.js';
import type { Sheet } from './sheet.js';

/** Ships laid on a sheet for a moment, to see whether they keep apart and leave every line able to meet its count. */
export class Trial {
  readonly #sheet: Sheet;
  readonly #laid: Berth[] = [];
  /** For each line, how many more of its unknown cells may be ship, and how many may be water. */
  readonly #ships: number[];
  readonly #water: number[];
  /** For each cell, the ships laid beside it. */
  readonly #beside: number[];

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
    this.#ships = sheet.lacking.slice();
    this.#water = sheet.open.map((open, line) => open - sheet.lacking[line]);
    this.#beside = sheet.marks.map(() => 0);
  }

  /** Whether this ship fits, and `test` holds while it lies there. */
  with(berth: Berth, test: () => boolean): boolean {
    if (this.#laid.some((other) => touch(berth, other))) return false;
    this.#laid.push(berth);
    const fits = this.#count(berth, 1) && test();
    this.#count(berth, -1);
    this.#laid.pop();
    return fits;
  }

  /** Whether so many of these berths can be taken together. */
  holds(berths: readonly Berth[], count: number, from: number = 0): boolean {
    if (count === 0) return true;
    for (let step = from; step < berths.length; step++) {
      if (this.with(berths[step], () => this.holds(berths, count - 1, step + 1))) return true;
    }
    return false;
  }

  #count({ indexes, halo }: Berth, change: 1 | -1): boolean {
    const { marks } = this.#sheet;
    let fits = true;
    for (const index of indexes) if (marks[index] === UNKNOWN) fits = this.#spend(this.#ships, index, change) && fits;
    for (const index of halo) {
      // Water between two ships counts once.
      if (marks[index] === UNKNOWN && (this.#beside[index] += change) === Math.max(change, 0))
        fits = this.#spend(this.#water, index, change) && fits;
    }
    return fits;
  }

  #spend(allowance: number[], index: number, change: number): boolean {
    const sheet = this.#sheet;
    return Math.min((allowance[sheet.rowOf(index)] -= change), (allowance[sheet.columnOf(index)] -= change)) >= 0;
  }
}

function touch(a: Berth, b: Berth): boolean {
  return a.left <= b.right + 1 && b.left <= a.right + 1 && a.top <= b.bottom + 1 && b.top <= a.bottom + 1;
}
