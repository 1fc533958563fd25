// Counts layouts exactly, a whole line at a time, where ships may touch.
//
// Once the few ships that cross the lines are placed, the lines are independent. All the ways to fill one line make
// a polynomial, with a variable for each group of ships, and the ways to fill the board are the product of those.
// A line's polynomial depends only on which of its cells the crossing ships take, so a few dozen serve every layout.
// Layouts with the same frontier (the crossing ships that reach into a line) are summed before they are multiplied.
//
// Example: two rows, A to C, with a long ship L of two cells and a short one S of one.
//
//   crossing         each row can hold     the board                 layouts (the term in LS)
//   nothing          1 + 2L + 3S + 2LS     (1 + 2L + 3S + 2LS)²      2 + 6 + 6 + 2 = 16
//   L in column A    1 + 2S                L (1 + 2S)²               4
//
// Columns B and C give 4 each too, which makes 28. Had a row a hit in it, its polynomial would keep only the ways
// that cover the hit.

import type { Direction } from '../../game/grid.js';
import { type Evidence, type Tally, usagesOf } from '../evidence.js';
import { Formula, ONE, ZERO } from './formula.js';

/** A product takes up to the square of this. */
const MAX_USAGES = 256;
/** The formula is held whole, and this keeps it to about a gigabyte at most. */
const MAX_WORK = 120e6;
/** This much of a formula's work takes no longer than one state of a sweep. bench/odds.ts times both. */
const WORK_PER_STATE = 8;

/** A ship in a berth, as a factor of the formula, with the place in its line where it starts. */
interface Start {
  readonly ship: number;
  readonly place: number;
  readonly size: number;
}

interface Line {
  /** A bit for each hit to cover. */
  hits: number;
  /** For each place, the ships that lie along the line from there. */
  readonly lying: Start[][];
  readonly crossing: Start[];
  /** The fillings found so far. */
  readonly known: Map<number, number>;
}

/** For each number of crossings still allowed, the polynomial of the ways to reach each frontier. */
type Ways = Map<Frontier, number>[];

/** One pass over the lines of the board, in one direction. */
export class Lines {
  readonly #formula: Formula;
  readonly #lines: Line[];
  readonly #crossings: number;
  #limit = 0;

  /** Takes rows or columns as the lines, counting the layouts in which at most `crossings` ships lie the other way. */
  constructor({ grid, groups, hits }: Evidence, along: Direction, crossings: number) {
    const [width, lines] = along === 'right' ? [grid.width, grid.height] : [grid.height, grid.width];
    const rowOf = (index: number): number => Math.floor(index / grid.width);
    const columnOf = (index: number): number => index % grid.width;
    const [lineOf, placeOf] = along === 'right' ? [rowOf, columnOf] : [columnOf, rowOf];
    this.#formula = new Formula(groups);
    this.#crossings = crossings;
    this.#lines = Array.from({ length: lines }, () => ({
      hits: 0,
      lying: Array.from({ length: width }, () => []),
      crossing: [],
      known: new Map(),
    }));
    for (const hit of hits) this.#lines[lineOf(hit)].hits |= 1 << placeOf(hit);
    groups.forEach(({ size, berths }, group) => {
      for (const berth of berths) {
        const line = this.#lines[lineOf(berth.indexes[0])];
        const place = placeOf(berth.indexes[0]);
        const starts = size === 1 || berth.direction === along ? line.lying[place] : line.crossing;
        starts.push({ ship: this.#formula.ship(group, berth), place, size });
      }
    });
  }

  /** Ships that keep apart tie each line to the next. */
  static canHold({ rules, groups }: Evidence): boolean {
    return rules.touching && usagesOf(groups) <= MAX_USAGES;
  }

  /** Adds to the tally, unless that takes longer than `work` states of a sweep, or too much memory. */
  addTo(tally: Tally, work: number): boolean {
    const formula = this.#formula;
    const whole = Math.min(work * WORK_PER_STATE, MAX_WORK);
    let ways = this.#noWays();
    ways[this.#crossings].set(new Frontier(), ONE);
    for (const line of this.#lines) {
      // A line far above its share of the work shows early that the whole won't fit.
      this.#limit = Math.min(whole, formula.work + (whole / this.#lines.length) * 2.5);
      ways = this.#fill(line, this.#cross(line, ways));
      if (this.#spent) return false;
    }
    const result = formula.blank();
    for (const some of ways) for (const polynomial of some.values()) formula.add(result, polynomial);
    formula.addTo(tally, result);
    return true;
  }

  get #spent(): boolean {
    return this.#formula.work > this.#limit;
  }

  #noWays(): Ways {
    return Array.from({ length: this.#crossings + 1 }, () => new Map<Frontier, number>());
  }

  #sumAt(some: Map<Frontier, number>, frontier: Frontier): number {
    let sum = some.get(frontier);
    if (sum === undefined) {
      sum = this.#formula.blank();
      some.set(frontier, sum);
    }
    return sum;
  }

  /** The ways after starting any set of crossing ships in this line. */
  #cross({ crossing }: Line, before: Ways): Ways {
    if (this.#crossings === 0 || crossing.length === 0) return before;
    const formula = this.#formula;
    const after = this.#noWays();
    // With no crossing left nothing starts, so these need no copy.
    after[0] = before[0];

    const extend = (frontier: Frontier, reached: number, left: number, from: number): void => {
      formula.add(this.#sumAt(after[left], frontier), reached);
      for (let at = from; at < crossing.length && !this.#spent; at++) {
        const { ship, place, size } = crossing[at];
        if (frontier.taken & (1 << place)) continue;
        const larger = frontier.with(place, size);
        const sum = left === 1 ? this.#sumAt(after[0], larger) : formula.blank();
        formula.add(sum, reached, ship);
        if (left > 1) extend(larger, sum, left - 1, at + 1);
      }
    };
    for (let left = 1; left <= this.#crossings; left++) {
      before[left].forEach((reached, frontier) => extend(frontier, reached, left, 0));
    }
    return after;
  }

  /** The ways to reach the next line, after filling the rest of this one. */
  #fill(line: Line, before: Ways): Ways {
    const after = this.#noWays();
    before.forEach((some, left) => {
      some.forEach((reached, frontier) => {
        if (this.#spent) return;
        const fillings = this.#fillings(line, 0, frontier.taken);
        if (fillings !== ZERO) this.#formula.addProduct(this.#sumAt(after[left], frontier.next), reached, fillings);
      });
    });
    return after;
  }

  /** The polynomial of the ways to fill a line from a place on. `taken` has that place as its lowest bit. */
  #fillings(line: Line, place: number, taken: number): number {
    const width = line.lying.length;
    if (place === width) return ONE;
    if (taken & 1) return this.#fillings(line, place + 1, taken >> 1);
    const key = taken * width + place;
    const known = line.known.get(key);
    if (known !== undefined) return known;

    const passing = line.hits & (1 << place) ? ZERO : this.#fillings(line, place + 1, taken >> 1);
    let sum = passing;
    for (const { ship, size } of line.lying[place]) {
      const rest = taken & ((1 << size) - 1) ? ZERO : this.#fillings(line, place + size, taken >> size);
      if (rest === ZERO) continue;
      if (sum === passing) {
        sum = this.#formula.blank();
        this.#formula.add(sum, passing);
      }
      this.#formula.add(sum, rest, ship);
    }
    line.known.set(key, sum);
    return sum;
  }
}

/** More than any ship's length. */
const LENGTHS = 32;

/**
 * The crossing ships that reach into a line: where each is, and how many more lines it takes. A frontier is its
 * last ship added to the frontier of the others, so equal frontiers that grow from one empty one are the same object.
 */
class Frontier {
  /** A bit for each place in the line that is taken. */
  readonly taken: number;
  readonly #others: Frontier | undefined;
  readonly #place: number;
  readonly #length: number;
  #larger: Map<number, Frontier> | undefined;
  #next: Frontier | undefined;

  /** Without arguments, the empty frontier. */
  constructor(others?: Frontier, place = -1, length = 0) {
    this.taken = others ? others.taken | (1 << place) : 0;
    this.#others = others;
    this.#place = place;
    this.#length = length;
  }

  /** With one more ship, in a free place. */
  with(place: number, length: number): Frontier {
    if (length === 0) return this;
    this.#larger ??= new Map();
    let larger = this.#larger.get(place * LENGTHS + length);
    if (!larger) {
      larger =
        this.#others && place < this.#place
          ? this.#others.with(place, length).with(this.#place, this.#length)
          : new Frontier(this, place, length);
      this.#larger.set(place * LENGTHS + length, larger);
    }
    return larger;
  }

  /** One line further on. */
  get next(): Frontier {
    this.#next ??= this.#others ? this.#others.next.with(this.#place, this.#length - 1) : this;
    return this.#next;
  }
}
