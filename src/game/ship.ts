import { type Placement, placementOf } from './berths.js';
import type { Cell } from './cell.js';
import type { Berth } from './grid.js';
import type { ShipKind } from './rules.js';

export class Ship {
  readonly kind: ShipKind;
  readonly #berth: Berth;
  #unhit: readonly Cell[];

  constructor(kind: ShipKind, berth: Berth) {
    this.kind = kind;
    this.#berth = berth;
    this.#unhit = berth.cells;
  }

  get name(): string {
    return this.kind.name;
  }

  get placement(): Placement {
    return placementOf(this.name, this.#berth);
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
