// The rule by which imagined games are played. It has the form of `expert`'s: chances, with small ships not yet found counting for
// more, and a bonus on the cheapest lattice. But its chances are exact, being sums over the layouts left, and it takes a
// sure hit first, since that costs nothing and may tell something.

import type { Grid } from '../../game/grid.js';
import { latticeThrough, spacingFor } from '../lattice.js';
import { findingWorth, type Weights } from '../tuning.js';
import type { LayoutTable } from './table.js';
import type { ImaginedWaters } from './waters.js';

/** Scores within this share of each other are equal, whatever order they were summed in. */
const NEARLY = 1 - 1e-9;
export const NO_CELL = -1;

export class PlayoutRule {
  /** The ships and cells looked at so far. */
  work = 0;
  readonly #table: LayoutTable;
  readonly #waters: ImaginedWaters;
  readonly #weights: Weights;
  readonly #findingWorths: Float64Array;
  // What the last survey found. Only the ships and cells that it met are listed, so a small survey is quick.
  readonly #ships: Int32Array;
  readonly #shipChances: Float64Array;
  readonly #cells: Int32Array;
  readonly #chances: Float64Array;
  readonly #scores: Float64Array;
  /** For each cell, 1 if the smallest ship afloat could be hiding there. */
  readonly #live: Uint8Array;
  #shipCount = 0;
  #cellCount = 0;
  #total = 0;
  #woundedChance = 0;
  #smallest = 0;
  /** For each size of ship, the spacing of its lattices. */
  readonly #spacings: number[] = [];
  /** For each size of ship, the two lattices through each cell: one of each slope. */
  readonly #lattices: Uint8Array[] = [];
  readonly #latticeCosts: Int32Array;

  constructor(table: LayoutTable, waters: ImaginedWaters, weights: Weights) {
    const { grid, rules, groups } = table.evidence;
    this.#table = table;
    this.#waters = waters;
    this.#weights = weights;
    this.#findingWorths = Float64Array.from(waters.sizes, (size) => findingWorth(size, rules.touching, weights));
    this.#ships = new Int32Array(table.ships.length);
    this.#shipChances = new Float64Array(table.ships.length);
    this.#cells = new Int32Array(grid.cells.length);
    this.#chances = new Float64Array(grid.cells.length);
    this.#scores = new Float64Array(grid.cells.length);
    this.#live = new Uint8Array(grid.cells.length);
    this.#latticeCosts = new Int32Array(2 * Math.max(grid.width, grid.height));
    for (const { size } of groups) {
      this.#spacings[size] ??= spacingFor(rules, size);
      this.#lattices[size] ??= latticesThrough(grid, this.#spacings[size]);
    }
  }

  /** The cell to fire at when these layouts are left, the first of any that tie, or `NO_CELL` if all is sunk. */
  choose(layouts: Int32Array, from: number, to: number): number {
    this.#sumShips(layouts, from, to);
    this.#sumCells();
    const sure = this.#firstReaching(this.#chances, this.#total);
    if (sure !== NO_CELL) return sure;
    if (this.#spacings[this.#smallest] > 1) this.#favourLattices();
    let top = 0;
    for (let step = 0; step < this.#cellCount; step++) top = Math.max(top, this.#scores[this.#cells[step]]);
    return this.#firstReaching(this.#scores, top);
  }

  /** The cells worth trying, the rule's own choice first. A sure hit has no rivals. */
  rank(layouts: Int32Array): number[] {
    const choice = this.choose(layouts, 0, layouts.length);
    if (choice === NO_CELL) return [];
    if (this.#chances[choice] >= this.#total * NEARLY) return [choice];
    const others = [...this.#cells.subarray(0, this.#cellCount)].filter((cell) => cell !== choice);
    return [choice, ...others.sort((a, b) => this.#scores[b] - this.#scores[a] || a - b)];
  }

  #sumShips(layouts: Int32Array, from: number, to: number): void {
    const { rows, afloat, chances } = this.#table;
    const ships = this.#ships;
    const shipChances = this.#shipChances;
    for (let step = 0; step < this.#shipCount; step++) shipChances[ships[step]] = 0;
    let count = 0;
    let total = 0;
    for (let at = from; at < to; at++) {
      const chance = chances[layouts[at]];
      const row = layouts[at] * afloat;
      total += chance;
      for (let slot = row; slot < row + afloat; slot++) {
        const ship = rows[slot];
        if (shipChances[ship] === 0) ships[count++] = ship;
        shipChances[ship] += chance;
      }
    }
    this.#shipCount = count;
    this.#total = total;
    this.work += (to - from) * afloat;
  }

  #sumCells(): void {
    const { shot, intact, sizes, starts, parts } = this.#waters;
    const ships = this.#ships;
    const cells = this.#cells;
    const chances = this.#chances;
    const scores = this.#scores;
    const live = this.#live;
    for (let step = 0; step < this.#cellCount; step++) chances[cells[step]] = 0;
    let smallest = 0;
    for (let step = 0; step < this.#shipCount; step++) {
      const size = sizes[ships[step]];
      if (intact[ships[step]] > 0 && (smallest === 0 || size < smallest)) smallest = size;
    }
    let count = 0;
    let woundedChance = 0;
    for (let step = 0; step < this.#shipCount; step++) {
      const ship = ships[step];
      if (intact[ship] === 0) continue;
      const size = sizes[ship];
      const chance = this.#shipChances[ship];
      const hidden = intact[ship] === size;
      const worth = hidden ? chance * this.#findingWorths[ship] : chance;
      if (!hidden) woundedChance += chance;
      for (let part = 0; part < size; part++) {
        const cell = parts[starts[ship] + part];
        if (shot[cell]) continue;
        if (chances[cell] === 0) {
          cells[count++] = cell;
          scores[cell] = 0;
          live[cell] = 0;
        }
        chances[cell] += chance;
        scores[cell] += worth;
        if (hidden && size === smallest) live[cell] = 1;
      }
      this.work += size;
    }
    this.#cellCount = count;
    this.#smallest = smallest;
    this.#woundedChance = woundedChance;
  }

  #favourLattices(): void {
    const lattices = this.#lattices[this.#smallest];
    const cells = this.#cells;
    const costs = this.#latticeCosts;
    const families = 2 * this.#spacings[this.#smallest];
    for (let lattice = 0; lattice < families; lattice++) costs[lattice] = 0;
    for (let step = 0; step < this.#cellCount; step++) {
      const cell = cells[step];
      costs[lattices[2 * cell]] += this.#live[cell];
      costs[lattices[2 * cell + 1]] += this.#live[cell];
    }
    let least = costs[0];
    for (let lattice = 1; lattice < families; lattice++) least = Math.min(least, costs[lattice]);
    const finishing = this.#woundedChance * NEARLY > this.#total / 2;
    const bonus = finishing ? this.#weights.latticeFinishing : this.#weights.latticeHunting;
    for (let step = 0; step < this.#cellCount; step++) {
      const cell = cells[step];
      if (!this.#live[cell]) continue;
      if (costs[lattices[2 * cell]] === least || costs[lattices[2 * cell + 1]] === least) this.#scores[cell] *= bonus;
    }
  }

  #firstReaching(values: Float64Array, mark: number): number {
    let first = NO_CELL;
    for (let step = 0; step < this.#cellCount; step++) {
      const cell = this.#cells[step];
      if (values[cell] >= mark * NEARLY && (first === NO_CELL || cell < first)) first = cell;
    }
    return first;
  }
}

function latticesThrough(grid: Grid, spacing: number): Uint8Array {
  const lattices = new Uint8Array(2 * grid.cells.length);
  for (let cell = 0; cell < grid.cells.length; cell++) {
    lattices[2 * cell] = latticeThrough(grid, spacing, cell, false);
    lattices[2 * cell + 1] = spacing + latticeThrough(grid, spacing, cell, true);
  }
  return lattices;
}
