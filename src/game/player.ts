import type { Cell } from './cell.js';
import { OceanGrid } from './ocean-grid.js';
import type { Refusal } from './refusal.js';
import { accept, refuse, type Result } from './result.js';
import type { Rules } from './rules.js';
import type { Placement } from './berths.js';
import type { Heard } from './shot.js';
import { TargetingGrid } from './targeting-grid.js';
import { volleySize } from './turns.js';

/** One side of a game, person or machine: an ocean grid to defend, and a targeting grid to attack with. */
export class Player {
  readonly #rules: Rules;
  readonly #targeting: TargetingGrid;
  #ocean: OceanGrid;

  constructor(rules: Rules) {
    this.#rules = rules;
    this.#targeting = new TargetingGrid(rules);
    this.#ocean = new OceanGrid(rules);
  }

  get fleet(): Placement[] {
    return this.#ocean.fleet;
  }

  get hasPlaced(): boolean {
    return this.#ocean.hasShips;
  }

  get shipsAfloat(): number {
    return this.#ocean.shipsAfloat;
  }

  /** How many shots a turn of this player has, if it is sized now. */
  get volleySize(): number {
    return volleySize(this.#targeting, this.#ocean.afloat);
  }

  /** How many cells are still worth a shot. */
  get openCount(): number {
    return this.#targeting.openCount;
  }

  place(fleet: readonly Placement[]): Result<void, Refusal> {
    if (this.hasPlaced) return refuse({ code: 'already-placed' });
    const ocean = OceanGrid.withFleet(this.#rules, fleet);
    if (!ocean.ok) return ocean;
    this.#ocean = ocean.value;
    return accept();
  }

  /** Fires a volley whole or not at all. */
  fireAt(enemy: Player, volley: readonly Cell[]): Result<Heard[], Refusal> {
    const aimed = this.#targeting.checkAim(volley);
    if (!aimed.ok) return aimed;

    const told = enemy.#ocean.answer(volley);
    for (const heard of told) this.#targeting.record(heard);
    return accept(told);
  }
}
