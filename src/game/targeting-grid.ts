import { type Cell, columnOf, rowOf } from './cell.js';
import { type Berth, Grid } from './grid.js';
import type { AimingRefusal } from './refusal.js';
import { accept, refuse, type Result } from './result.js';
import type { Rules, ShipKind } from './rules.js';
import type { Answer } from './shot.js';

/** What a shooter knows of the enemy's waters. It holds answers only, so anyone may build one from a view. */
export class TargetingGrid {
  readonly rules: Rules;
  readonly grid: Grid;
  readonly #answers: Answer[] = [];
  readonly #order = new Map<Cell, number>();
  readonly #clear = new Set<Cell>();

  constructor(rules: Rules, answers: readonly Answer[] = []) {
    this.rules = rules;
    this.grid = Grid.of(rules);
    for (const answer of answers) this.record(answer);
  }

  get answers(): readonly Answer[] {
    return this.#answers;
  }

  /** The cells worth a shot: not yet fired at, and not known to be empty. */
  get openCells(): Cell[] {
    return this.grid.cells.filter((cell) => !this.#order.has(cell) && !this.#clear.has(cell));
  }

  get enemyAfloat(): ShipKind[] {
    const afloat = [...this.rules.fleet];
    for (const { outcome, ship } of this.#answers) {
      const index = outcome === 'sunk' ? afloat.findLastIndex(({ name }) => name === ship) : -1;
      if (index >= 0) afloat.splice(index, 1);
    }
    return afloat;
  }

  answerAt(cell: Cell): Answer | undefined {
    const order = this.#order.get(cell);
    return order === undefined ? undefined : this.#answers[order];
  }

  /** Whether an unshot cell must be empty, because ships may not touch. */
  isKnownEmpty(cell: Cell): boolean {
    return this.#clear.has(cell) && !this.#order.has(cell);
  }

  /** Refuses the first cell of a volley that may not be fired at. */
  checkAim(volley: readonly Cell[]): Result<void, AimingRefusal> {
    for (const [index, cell] of volley.entries()) {
      if (!this.grid.contains(cell)) return refuse({ code: 'off-grid', cell });
      if (this.#order.has(cell)) return refuse({ code: 'already-shot', cell });
      if (volley.indexOf(cell) < index) return refuse({ code: 'called-twice', cell });
    }
    return accept();
  }

  record(answer: Answer): void {
    this.#order.set(answer.cell, this.#answers.push(answer) - 1);
    if (!this.rules.touching && answer.outcome !== 'miss') this.#markAround(answer);
  }

  /** Where one ship, taken alone, would have given exactly the answers heard. It may be sunk there. */
  berthsFor(ship: ShipKind): Berth[] {
    return this.grid.berths(ship.size).filter((berth) => this.#couldLie(ship, berth));
  }

  #couldLie(ship: ShipKind, { cells, halo }: Berth): boolean {
    let struck = 0;
    let last = -1;
    let sinking = -1;
    for (const cell of cells) {
      const order = this.#order.get(cell);
      if (order === undefined) {
        if (this.#clear.has(cell)) return false;
        continue;
      }
      const { outcome, ship: name = ship.name } = this.#answers[order];
      if (outcome === 'miss' || name !== ship.name || (outcome === 'sunk' && sinking >= 0)) return false;
      if (outcome === 'sunk') sinking = order;
      last = Math.max(last, order);
      struck++;
    }
    if (sinking !== (struck === ship.size ? last : -1)) return false;
    return this.rules.touching || !halo.some((index) => this.#isHit(this.grid.cells[index]));
  }

  #isHit(cell: Cell): boolean {
    return (this.answerAt(cell)?.outcome ?? 'miss') !== 'miss';
  }

  #markAround({ cell, outcome }: Answer): void {
    for (const near of this.grid.around(cell)) {
      if (columnOf(near) !== columnOf(cell) && rowOf(near) !== rowOf(cell)) this.#clear.add(near);
    }
    if (outcome !== 'sunk') return;
    // Ships keep apart here, so the wreck is all the hits that join this one. The set grows as it is read.
    const wreck = new Set([cell]);
    for (const part of wreck) {
      for (const near of this.grid.around(part)) (this.#isHit(near) ? wreck : this.#clear).add(near);
    }
  }
}
