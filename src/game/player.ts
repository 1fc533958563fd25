import type { Cell } from './cell.js';
import { OceanGrid } from './ocean-grid.js';
import type { Refusal } from './refusal.js';
import { accept, refuse, type Result } from './result.js';
import type { Rules } from './rules.js';
import type { Placement } from './berths.js';
import type { Answer } from './shot.js';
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

  /** How many cells this player must call on a turn. */
  get volleySize(): number {
    return volleySize(this.#targeting, this.#ocean.afloat);
  }

  place(fleet: readonly Placement[]): Result<void, Refusal> {
    if (this.hasPlaced) return refuse({ code: 'already-placed' });
    const ocean = OceanGrid.withFleet(this.#rules, fleet);
    if (!ocean.ok) return ocean;
    this.#ocean = ocean.value;
    return accept();
  }

  /** Fires a volley whole or not at all. Cells after the last sinking go unanswered. */
  fireAt(enemy: Player, volley: readonly Cell[]): Result<Answer[], Refusal> {
    if (volley.length !== this.volleySize) return refuse({ code: 'wrong-count', expected: this.volleySize });
    const aimed = this.#targeting.checkAim(volley);
    if (!aimed.ok) return aimed;

    const answers = enemy.#ocean.answer(volley);
    for (const answer of answers) this.#targeting.record(answer);
    return accept(answers);
  }
}
