import { allStraight } from '../../game/berths.js';
import type { Berth, Size } from '../../game/grid.js';
import type { Rules } from '../../game/rules.js';

/** Ships spread over berths by probability, and how many of them would clash with a given berth. */
export interface Clashes {
  clear(): void;
  add(berth: Berth, share: number): void;
  /** Call once, after the last `add`. */
  accumulate(): void;
  /** The ships expected on the berth, or with a `margin` of 1, on it or touching it. */
  near(berth: Berth, margin: number): number;
}

export function clashesFor(rules: Rules): Clashes {
  return allStraight(rules) ? new BoxClashes(rules) : new CellClashes(rules);
}

/** For berths of any shape. A ship that meets a berth in several cells counts for each, so this can overstate. */
class CellClashes implements Clashes {
  readonly #ships: Float64Array;

  constructor({ width, height }: Size) {
    this.#ships = new Float64Array(width * height);
  }

  clear(): void {
    this.#ships.fill(0);
  }

  add({ indexes }: Berth, share: number): void {
    for (const index of indexes) this.#ships[index] += share;
  }

  accumulate(): void {
    // Each cell already has its own sum.
  }

  near({ indexes, halo }: Berth, margin: number): number {
    let clear = 1;
    for (const index of indexes) clear *= Math.max(0, 1 - this.#ships[index]);
    if (margin > 0) for (const index of halo) clear *= Math.max(0, 1 - this.#ships[index] / CELLS_ALONGSIDE);
    return 1 - clear;
  }
}

/** A ship that touches another does so in about this many cells. A guess, not tuned. */
const CELLS_ALONGSIDE = 2;

/**
 * For berths that fill their boxes. A box meets another unless it lies wholly to one side, so four tables of running
 * sums, one for each corner, answer in four look-ups.
 */
class BoxClashes implements Clashes {
  readonly #width: number;
  readonly #height: number;
  /** The four tables, interleaved, with a row and a column of zeros before each. */
  readonly #sums: Float64Array;

  constructor({ width, height }: Size) {
    this.#width = width;
    this.#height = height;
    this.#sums = new Float64Array((width + 1) * (height + 1) * 4);
  }

  clear(): void {
    this.#sums.fill(0);
  }

  add({ left, right, top, bottom }: Berth, share: number): void {
    const upper = (top + 1) * (this.#width + 1) + 1;
    const lower = (bottom + 1) * (this.#width + 1) + 1;
    this.#sums[(upper + left) * 4] += share;
    this.#sums[(upper + right) * 4 + 1] += share;
    this.#sums[(lower + left) * 4 + 2] += share;
    this.#sums[(lower + right) * 4 + 3] += share;
  }

  accumulate(): void {
    const sums = this.#sums;
    const line = (this.#width + 1) * 4;
    for (let start = line; start < sums.length; start += line) {
      for (let at = start + 4; at < start + line; at++) sums[at] += sums[at - 4];
    }
    for (let at = line; at < sums.length; at++) sums[at] += sums[at - line];
  }

  near(berth: Berth, margin: number): number {
    const before = Math.max(0, berth.left - margin);
    const right = Math.min(this.#width, berth.right + 1 + margin);
    const above = Math.max(0, berth.top - margin) * (this.#width + 1);
    const bottom = Math.min(this.#height, berth.bottom + 1 + margin) * (this.#width + 1);
    const sums = this.#sums;
    return (
      sums[(bottom + right) * 4] -
      sums[(bottom + before) * 4 + 1] -
      sums[(above + right) * 4 + 2] +
      sums[(above + before) * 4 + 3]
    );
  }
}
