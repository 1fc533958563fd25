import { hearStrike, MISS } from './hearing.js';
import type { LayoutTable } from './table.js';

/** The shots of an imagined game, and what they have done to each ship of a table. Shots can be taken back. */
export class ImaginedWaters {
  /** For each cell, 1 if it has been shot. */
  readonly shot: Uint8Array;
  /** For each ship, its cells not yet shot. */
  readonly intact: Uint8Array;
  readonly sizes: Uint8Array;
  /** Every ship's cells, one ship after another, and where each ship's begin. */
  readonly parts: Int32Array;
  readonly starts: Int32Array;
  readonly #table: LayoutTable;
  /** For each cell, the ships that lie on it. */
  readonly #through: number[][];
  /** For each ship, what is heard when it is hit, and when it is sunk. */
  readonly #whenHit: Int32Array;
  readonly #whenSunk: Int32Array;
  readonly #answers: Int32Array;

  constructor(table: LayoutTable) {
    const { ships, evidence } = table;
    this.#table = table;
    this.shot = Uint8Array.from(evidence.struck, Number);
    this.intact = Uint8Array.from(ships, ({ berth }) => berth.indexes.filter((cell) => !this.shot[cell]).length);
    this.sizes = Uint8Array.from(ships, ({ berth }) => berth.indexes.length);
    this.parts = Int32Array.from(ships.flatMap(({ berth }) => berth.indexes));
    this.starts = new Int32Array(ships.length);
    for (let ship = 1; ship < ships.length; ship++) this.starts[ship] = this.starts[ship - 1] + this.sizes[ship - 1];
    this.#whenHit = Int32Array.from(ships, ({ group }) => hearStrike(evidence.rules, group, false));
    this.#whenSunk = Int32Array.from(ships, ({ group }) => hearStrike(evidence.rules, group, true));
    this.#answers = new Int32Array(ships.length);
    this.#through = evidence.grid.cells.map(() => []);
    ships.forEach(({ berth }, ship) => berth.indexes.forEach((cell) => this.#through[cell].push(ship)));
  }

  /** Fires, and writes beside each of these layouts its answer: a number for each that the shooter can tell apart. */
  fire(cell: number, layouts: Int32Array, from: number, to: number, heard: Int32Array): void {
    const { rows, afloat } = this.#table;
    const answers = this.#answers;
    const struck = this.#through[cell];
    this.shot[cell] = 1;
    for (let step = 0; step < struck.length; step++) {
      const ship = struck[step];
      this.intact[ship]--;
      answers[ship] = this.intact[ship] === 0 ? this.#whenSunk[ship] : this.#whenHit[ship];
    }
    for (let at = from; at < to; at++) {
      const row = layouts[at] * afloat;
      // At most one ship of a layout lies on the cell, and the others add nothing.
      let answer = MISS;
      for (let slot = row; slot < row + afloat; slot++) answer += answers[rows[slot]];
      heard[at] = answer;
    }
    for (let step = 0; step < struck.length; step++) answers[struck[step]] = MISS;
  }

  takeBack(cell: number): void {
    const struck = this.#through[cell];
    this.shot[cell] = 0;
    for (let step = 0; step < struck.length; step++) this.intact[struck[step]]++;
  }
}
