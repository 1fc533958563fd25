import { Crowding } from '../../game/crowding.js';
import type { Berth } from '../../game/grid.js';
import { UNKNOWN } from '../puzzle.js';
import type { Position } from './position.js';

/** Ships laid on a position for a moment, to see whether they keep apart and leave every line able to meet its count. */
export class Trial {
  readonly #position: Position;
  readonly #crowding: Crowding;
  /** For each line, how many more of its unknown cells may be ship, and how many may be water. */
  readonly #ships: number[];
  readonly #water: number[];

  constructor(position: Position) {
    this.#position = position;
    this.#ships = position.lacking.slice();
    this.#water = position.open.map((open, line) =>
      position.lacking[line] === Infinity ? open : open - position.lacking[line],
    );
    this.#crowding = new Crowding({ width: position.puzzle.width, height: position.puzzle.height, touching: false });
  }

  /** Whether this ship fits, and `test` holds while it lies there. */
  with(berth: Berth, test: () => boolean): boolean {
    if (!this.#crowding.allows(berth)) return false;
    let fits = this.#count(berth, 1);
    if (fits) {
      this.#crowding.take(berth);
      fits = test();
      this.#crowding.release(berth);
    }
    this.#count(berth, -1);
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
    const { marks } = this.#position;
    let fits = true;
    for (const index of indexes) if (marks[index] === UNKNOWN) fits = this.#spend(this.#ships, index, change) && fits;
    for (const index of halo) {
      // Water between two ships counts once.
      if (marks[index] === UNKNOWN && !this.#crowding.claims(index))
        fits = this.#spend(this.#water, index, change) && fits;
    }
    return fits;
  }

  #spend(allowance: number[], index: number, change: number): boolean {
    const row = this.#position.rowOf(index);
    const column = this.#position.columnOf(index);
    allowance[row] -= change;
    allowance[column] -= change;
    return allowance[row] >= 0 && allowance[column] >= 0;
  }
}
