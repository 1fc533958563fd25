import { berthOf, hasShape, kindOf, type Placement } from './berths.js';
import type { Cell } from './cell.js';
import type { PlacingRefusal } from './refusal.js';
import { accept, refuse, type Result } from './result.js';
import type { Rules, ShipKind } from './rules.js';
import { Ship } from './ship.js';
import { type Answer, type Heard, totalsOf } from './shot.js';
import { tellsTotals } from './turns.js';

/** A player's own waters: where the ships lie, and the true answer to each shot. */
export class OceanGrid {
  readonly #rules: Rules;
  readonly #ships: Ship[] = [];
  #afloat: readonly ShipKind[] = [];

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  /** An ocean with exactly the fleet of the rules on it. */
  static withFleet(rules: Rules, fleet: readonly Placement[]): Result<OceanGrid, PlacingRefusal> {
    if (fleet.length !== rules.fleet.length) return refuse({ code: 'wrong-fleet' });
    const ocean = new OceanGrid(rules);
    for (const placement of fleet) {
      const placed = ocean.place(placement);
      if (!placed.ok) return placed;
    }
    return accept(ocean);
  }

  get fleet(): Placement[] {
    return this.#ships.map((ship) => ship.placement);
  }

  get afloat(): readonly ShipKind[] {
    return this.#afloat;
  }

  get shipsAfloat(): number {
    return this.#afloat.length;
  }

  get hasShips(): boolean {
    return this.#ships.length > 0;
  }

  /** Adds a ship. A refused ship changes nothing. */
  place(placement: Placement): Result<void, PlacingRefusal> {
    const { name } = placement;
    const named = (ships: readonly { name: string }[]): number => ships.filter((ship) => ship.name === name).length;
    const kind = kindOf(this.#rules, name);
    if (!kind || named(this.#ships) >= named(this.#rules.fleet)) return refuse({ code: 'wrong-fleet' });
    if (!hasShape(this.#rules, kind, placement)) return refuse({ code: 'wrong-shape', ship: name });
    const berth = berthOf(this.#rules, placement);
    if (!berth) return refuse({ code: 'ship-off-grid', ship: name });

    const ship = new Ship(kind, berth);
    const under = this.#ships.find((other) => ship.overlaps(other));
    if (under) return refuse({ code: 'overlap', ship: name, other: under.name });
    const beside = !this.#rules.touching && this.#ships.find((other) => ship.touches(other));
    if (beside) return refuse({ code: 'touching', ship: name, other: beside.name });
    this.#ships.push(ship);
    this.#afloat = [...this.#afloat, kind];
    return accept();
  }

  /** Takes the cells of one call, and gives all that is told of them. */
  answer(cells: readonly Cell[]): Heard[] {
    if (tellsTotals(this.#rules)) {
      const answers = cells.map((cell) => this.receive(cell));
      return [totalsOf(this.#rules, answers)];
    }
    const answers: Answer[] = [];
    // Cells after the last sinking go unanswered.
    for (const cell of cells) if (this.shipsAfloat > 0) answers.push(this.receive(cell));
    return answers;
  }

  /** Takes a shot, and says no more about it than the rules allow. */
  receive(cell: Cell): Answer {
    const ship = this.#ships.find((candidate) => candidate.covers(cell));
    if (!ship) return { cell, outcome: 'miss' };
    const outcome = ship.strike(cell);
    if (!ship.afloat) this.#afloat = this.#ships.filter(({ afloat }) => afloat).map(({ kind }) => kind);
    if (this.#rules.reveal === 'never') return { cell, outcome: 'hit' };
    return outcome === 'sunk' || this.#rules.reveal === 'hit' ? { cell, outcome, ship: ship.name } : { cell, outcome };
  }
}
