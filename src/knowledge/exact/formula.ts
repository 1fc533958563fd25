import type { Berth } from '../../game/grid.js';
import type { ShipGroup, Tally } from '../evidence.js';

/** The polynomials 0 and 1. Every other is numbered by `Formula.blank`. */
export const ZERO = 0;
export const ONE = 1;

/** A step is four numbers: its kind, the polynomial it adds to, and two factors. */
const STEP = 4;
const TIMES_SHIP = 0;
const TIMES_POLYNOMIAL = 1;
/** The ship that stands for no ship, so that a plain sum is a product too. */
const NO_SHIP = 0;
/** Finding and writing down a step takes about as long as this many multiplications, by a profile of the classic board. */
const STEP_WORK = 24;
/** 8 MB, where the largest formula of a classic position needs 5. */
const KEPT_NUMBERS = 2 ** 20;

/**
 * Sums and products of polynomials, written down first and worked out later, so the work is known before it is done.
 *
 * A polynomial holds a count of ways for each usage: which ships are laid, as one number in mixed radix. A product
 * drops the terms that lay more ships than there are. The answer is the term that lays them all, and its derivative
 * by a ship in a berth is the number of layouts that use that berth. One backward pass gives every derivative.
 * A polynomial must be complete before it is used as a factor.
 */
export class Formula {
  /** About how many multiplications the steps so far will take. */
  work = 0;
  readonly #usages: number;
  /** For each group, the usage of one of its ships. */
  readonly #strides: number[] = [];
  /** The usages that can be added to usage `u` are in `#partners`, from `#starts[u]` to `#starts[u + 1]`. */
  readonly #partners: Int32Array;
  readonly #starts: Int32Array;
  readonly #shipUsages: number[] = [0];
  readonly #shipCells: (readonly number[])[] = [[]];
  #steps = new Int32Array(64 * STEP);
  #length = 0;
  #polynomials = 2;

  constructor(groups: readonly ShipGroup[]) {
    let partners = [[0]];
    for (const { count } of groups) {
      const [fewer, stride] = [partners, partners.length];
      this.#strides.push(stride);
      partners = [];
      for (let laid = 0; laid <= count; laid++) {
        for (const some of fewer) partners.push(withUpTo(some, count - laid, stride));
      }
    }
    this.#usages = partners.length;
    this.#starts = new Int32Array(this.#usages + 1);
    partners.forEach(({ length }, usage) => {
      this.#starts[usage + 1] = this.#starts[usage] + length;
    });
    this.#partners = new Int32Array(this.#starts[this.#usages]);
    partners.forEach((some, usage) => this.#partners.set(some, this.#starts[usage]));
  }

  /** A new polynomial, zero until it is added to. */
  blank(): number {
    this.work += this.#usages;
    return this.#polynomials++;
  }

  /** A new factor that stands for one ship of a group in a berth. */
  ship(group: number, berth: Berth): number {
    this.#shipCells.push(berth.indexes);
    return this.#shipUsages.push(this.#strides[group]) - 1;
  }

  /** `sum += term`, or `sum += term × ship`. */
  add(sum: number, term: number, ship = NO_SHIP): void {
    this.work += this.#usages;
    this.#write(TIMES_SHIP, sum, term, ship);
  }

  /** `sum += sparse × other`. The zeros of `sparse` cost nothing. */
  addProduct(sum: number, sparse: number, other: number): void {
    this.work += this.#partners.length;
    this.#write(TIMES_POLYNOMIAL, sum, sparse, other);
  }

  /** Adds the layouts of the whole fleet that `result` counts. */
  addTo(tally: Tally, result: number): void {
    const terms = this.#polynomials * this.#usages;
    const memory = borrowZeros(2 * terms);
    const values = memory.subarray(0, terms);
    const slopes = memory.subarray(terms);
    const uses = new Float64Array(this.#shipUsages.length);
    const answer = (result + 1) * this.#usages - 1;
    values[ONE * this.#usages] = 1;
    for (let step = 0; step < this.#length; step += STEP) this.#forward(step, values);
    slopes[answer] = 1;
    for (let step = this.#length - STEP; step >= 0; step -= STEP) this.#backward(step, values, slopes, uses);
    tally.layouts += values[answer];
    this.#shipCells.forEach((cells, ship) => {
      for (const index of cells) tally.covered[index] += uses[ship];
    });
  }

  #write(kind: number, sum: number, first: number, second: number): void {
    if (this.#length === this.#steps.length) {
      const longer = new Int32Array(this.#length * 2);
      longer.set(this.#steps);
      this.#steps = longer;
    }
    this.work += STEP_WORK;
    this.#steps[this.#length++] = kind;
    this.#steps[this.#length++] = sum;
    this.#steps[this.#length++] = first;
    this.#steps[this.#length++] = second;
  }

  #forward(step: number, values: Float64Array): void {
    const steps = this.#steps;
    const usages = this.#usages;
    const sum = steps[step + 1] * usages;
    const first = steps[step + 2] * usages;
    if (steps[step] === TIMES_SHIP) return this.#spread(values, sum, first, this.#shipUsages[steps[step + 3]], 1);
    const second = steps[step + 3] * usages;
    for (let usage = 0; usage < usages; usage++) {
      const ways = values[first + usage];
      if (ways !== 0) this.#spread(values, sum, second, usage, ways);
    }
  }

  #backward(step: number, values: Float64Array, slopes: Float64Array, uses: Float64Array): void {
    const steps = this.#steps;
    const usages = this.#usages;
    const sum = steps[step + 1] * usages;
    const first = steps[step + 2] * usages;
    if (steps[step] === TIMES_SHIP) {
      const ship = steps[step + 3];
      uses[ship] += this.#gather(values, slopes, sum, first, this.#shipUsages[ship], 1);
      return;
    }
    const second = steps[step + 3] * usages;
    for (let usage = 0; usage < usages; usage++) {
      // No layout goes through a term that is zero, so its slope is never needed.
      const ways = values[first + usage];
      if (ways !== 0) slopes[first + usage] += this.#gather(values, slopes, sum, second, usage, ways);
    }
  }

  /** Adds `factor` times one term, `ways` of `usage`, to `sum`. */
  #spread(values: Float64Array, sum: number, factor: number, usage: number, ways: number): void {
    const partners = this.#partners;
    const end = this.#starts[usage + 1];
    for (let at = this.#starts[usage]; at < end; at++) {
      const partner = partners[at];
      values[sum + usage + partner] += ways * values[factor + partner];
    }
  }

  /** The reverse of `#spread`: passes the slopes of `sum` back to `factor`, and returns the term's own. */
  #gather(
    values: Float64Array,
    slopes: Float64Array,
    sum: number,
    factor: number,
    usage: number,
    ways: number,
  ): number {
    const partners = this.#partners;
    const end = this.#starts[usage + 1];
    let own = 0;
    for (let at = this.#starts[usage]; at < end; at++) {
      const partner = partners[at];
      const slope = slopes[sum + usage + partner];
      slopes[factor + partner] += ways * slope;
      own += values[factor + partner] * slope;
    }
    return own;
  }
}

/** Each of some usages, with from none to `most` ships of one more group. */
function withUpTo(usages: readonly number[], most: number, stride: number): number[] {
  const all: number[] = [];
  for (let more = 0; more <= most; more++) for (const usage of usages) all.push(usage + more * stride);
  return all;
}

let kept: Float64Array | undefined;

/** Valid until the next call. Fresh megabytes for each count would cost page faults, and set off full collections. */
function borrowZeros(length: number): Float64Array {
  if (length > KEPT_NUMBERS) return new Float64Array(length);
  kept ??= new Float64Array(KEPT_NUMBERS);
  return kept.subarray(0, length).fill(0);
}
