import type { Cell } from './cell.js';
import { type Berth, type Direction, Grid } from './grid.js';
import type { Rules } from './rules.js';

/** Where a ship lies: its top-left cell, and which way it runs from there. */
export interface Placement {
  readonly name: string;
  readonly at: Cell;
  readonly direction: Direction;
}

/** The berth of a placement, unless the rules have no such ship or it runs off the grid. */
export function berthOf(rules: Rules, { name, at, direction }: Placement): Berth | undefined {
  const kind = rules.fleet.find((ship) => ship.name === name);
  return kind && Grid.of(rules).berth(at, direction, kind.size);
}

export class Ship {
  readonly name: string;
  readonly #berth: Berth;
  #unhit: readonly Cell[];

  constructor(name: string, berth: Berth) {
    this.name = name;
    this.#berth = berth;
    this.#unhit = berth.cells;
  }

  get placement(): Placement {
    return { name: this.name, at: this.#berth.at, direction: this.#berth.direction };
  }

  get afloat(): boolean {
    return this.#unhit.length > 0;
  }

  covers(cell: Cell): boolean {
    return this.#berth.cells.includes(cell);
  }

  overlaps(other: Ship): boolean {
    return this.#berth.cells.some((cell) => other.covers(cell));
  }

  touches(other: Ship): boolean {
    return this.#berth.halo.some((index) => other.#berth.indexes.includes(index));
  }

  strike(cell: Cell): 'hit' | 'sunk' {
    this.#unhit = this.#unhit.filter((unhit) => unhit !== cell);
    return this.afloat ? 'hit' : 'sunk';
  }
}
