import type { Placement } from './berths.js';
import type { Cell } from './cell.js';
import { type Fired, firedSince, type Log, note } from './log.js';
import { OceanGrid } from './ocean-grid.js';
import type { Refusal } from './refusal.js';
import { accept, insist, refuse, type Result } from './result.js';
import type { Rules } from './rules.js';
import { TargetingGrid } from './targeting-grid.js';
import { callsVolleys, isSalvo, tellsTotals, volleySize } from './turns.js';
import type { Phase, View, Writable } from './view.js';

/** A game for one shooter, in seat 0, at a legal fleet. Nothing fires back, so a salvo never loses a gun. */
export class Practice {
  readonly rules: Rules;
  /** What the shooter knows, for a machine to aim by. Only `fire` may add to it. */
  readonly targeting: TargetingGrid;
  readonly #ocean: OceanGrid;
  readonly #log: Log = { shots: [], reports: [] };
  readonly #calls: (readonly Cell[])[] = [];
  #turns = 0;
  /** The shots left in this turn. */
  #left = 0;

  /** A caller that has checked the fleet by laying it out may hand over that ocean. */
  constructor(rules: Rules, fleet: readonly Placement[] | OceanGrid) {
    this.rules = rules;
    this.targeting = new TargetingGrid(rules);
    this.#ocean = fleet instanceof OceanGrid ? fleet : insist(OceanGrid.withFleet(rules, fleet));
    this.#beginTurn();
  }

  get fleet(): Placement[] {
    return this.#ocean.fleet;
  }

  get phase(): Phase {
    return this.#ocean.shipsAfloat > 0 ? 'playing' : 'over';
  }

  /** How many cells the next call must have. */
  get volley(): number {
    if (this.phase === 'over') return 0;
    return callsVolleys(this.rules) ? this.#left : 1;
  }

  /** The turns begun. Outside a salvo each shot is one. */
  get turns(): number {
    return this.#turns;
  }

  /** The cells of every accepted call, in order. */
  get calls(): readonly (readonly Cell[])[] {
    return this.#calls;
  }

  /** Fires a call whole or not at all. */
  fire(cells: readonly Cell[]): Result<Fired, Refusal> {
    const { volley, targeting } = this;
    if (volley === 0) return refuse({ code: 'game-over' });
    if (cells.length !== volley) return refuse({ code: 'wrong-count', expected: volley });
    const aimed = targeting.checkAim(cells);
    if (!aimed.ok) return aimed;

    const start = this.#log.shots.length;
    this.#calls.push(cells.slice());
    for (const heard of this.#ocean.answer(cells)) {
      targeting.record(heard);
      note(this.#log, 0, heard);
    }
    this.#left -= volley;
    if (this.#left > 1) this.#left = Math.min(this.#left, targeting.openCount);
    if (this.#left === 0 && this.phase === 'playing') this.#beginTurn();
    return accept(firedSince(this.#log, start));
  }

  /** As seat 0 of a `Game` would see it, but with no ships of its own. */
  view(): View {
    const { rules, phase, volley } = this;
    const over = phase === 'over';
    const view: Writable<View> = {
      rules,
      phase,
      you: 0,
      first: 0,
      placed: [true, true],
      turn: over ? null : 0,
      volley,
      shots: [...this.#log.shots],
      winner: over ? 0 : null,
      ending: over ? 'sunk' : null,
    };
    if (tellsTotals(rules)) view.reports = [...this.#log.reports];
    if (isSalvo(rules) && !callsVolleys(rules)) view.left = over ? 0 : this.#left;
    if (over) view.fleets = [[], this.fleet];
    return view;
  }

  #beginTurn(): void {
    this.#turns++;
    this.#left = volleySize(this.targeting);
  }
}
