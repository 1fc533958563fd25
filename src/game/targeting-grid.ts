import { kindOf, liesStraight } from './berths.js';
import type { Cell } from './cell.js';
import { Grid } from './grid.js';
import type { AimingRefusal } from './refusal.js';
import { accept, refuse, type Result } from './result.js';
import type { Rules, ShipKind } from './rules.js';
import { type Answer, answersIn, asReport, type Heard, isHit, isReport, type Report } from './shot.js';

const UNSHOT = -1;

/** What a shooter knows of the enemy's waters. It holds answers only, so anyone may build one from a view. */
export class TargetingGrid {
  readonly rules: Rules;
  readonly grid: Grid;
  readonly #heard: Heard[] = [];
  readonly #sunk: string[] = [];
  readonly #answers: Answer[] = [];
  /** For each cell, the number of the answer about it, or `UNSHOT`. */
  readonly #order: Int16Array;
  /** For each cell, 1 if it is a miss or must be empty. */
  readonly #water: Uint8Array;

  constructor(rules: Rules, heard: readonly Heard[] = []) {
    this.rules = rules;
    this.grid = Grid.of(rules);
    this.#order = new Int16Array(this.grid.cells.length).fill(UNSHOT);
    this.#water = new Uint8Array(this.grid.cells.length);
    for (const told of heard) this.record(told);
  }

  /** The answers and reports, as they were told. */
  get heard(): readonly Heard[] {
    return this.#heard;
  }

  /** The same, with each answer as the report on a volley of one. */
  get reports(): Report[] {
    return this.#heard.map((told) => asReport(this.rules, told));
  }

  /** One for each cell fired at. Those of a report are `unknown`. */
  get answers(): readonly Answer[] {
    return this.#answers;
  }

  /** The cells worth a shot: not yet fired at, and not known to be empty. */
  get openCells(): Cell[] {
    return this.grid.cells.filter((_, index) => this.#order[index] === UNSHOT && !this.#water[index]);
  }

  get openCount(): number {
    let count = 0;
    for (let index = 0; index < this.#order.length; index++) {
      if (this.#order[index] === UNSHOT && !this.#water[index]) count++;
    }
    return count;
  }

  /** The ships that were not told to be sunk. */
  get enemyAfloat(): ShipKind[] {
    const afloat = [...this.rules.fleet];
    for (const ship of this.#sunk) {
      const index = afloat.findLastIndex(({ name }) => name === ship);
      if (index >= 0) afloat.splice(index, 1);
    }
    return afloat;
  }

  answerAt(cell: Cell): Answer | undefined {
    const order = this.#order[this.grid.indexOf(cell)] ?? UNSHOT;
    return order === UNSHOT ? undefined : this.#answers[order];
  }

  /** Whether an unshot cell must be empty, because ships may not touch. */
  isKnownEmpty(cell: Cell): boolean {
    return this.#water[this.grid.indexOf(cell)] === 1 && !this.answerAt(cell);
  }

  /** Refuses the first cell of a volley that may not be fired at. */
  checkAim(volley: readonly Cell[]): Result<void, AimingRefusal> {
    for (const [index, cell] of volley.entries()) {
      if (!this.grid.contains(cell)) return refuse({ code: 'off-grid', cell });
      if (this.answerAt(cell)) return refuse({ code: 'already-shot', cell });
      if (volley.indexOf(cell) < index) return refuse({ code: 'called-twice', cell });
    }
    return accept();
  }

  /** An `unknown` answer is passed over, since its cell comes with a report. */
  record(told: Heard): void {
    if (!isReport(told) && told.outcome === 'unknown') return;
    this.#heard.push(told);
    if (isReport(told)) this.#sunk.push(...(told.sunk ?? []));
    else if (told.outcome === 'sunk' && told.ship) this.#sunk.push(told.ship);
    for (const answer of answersIn(told)) this.#mark(answer);
  }

  #mark(answer: Answer): void {
    const index = this.grid.indexOf(answer.cell);
    this.#order[index] = this.#answers.push(answer) - 1;
    if (answer.outcome === 'miss') this.#water[index] = 1;
    else if (!this.rules.touching && isHit(answer)) this.#markAround(answer);
  }

  #isHit(index: number): boolean {
    return this.#order[index] !== UNSHOT && isHit(this.#answers[this.#order[index]]);
  }

  #markAround({ cell, outcome, ship }: Answer): void {
    const { width } = this.grid;
    const singles = this.grid.berths(1);
    const struck = this.grid.indexOf(cell);
    const named = ship && kindOf(this.rules, ship);
    // A shaped or diagonal ship may go on by a corner.
    if ((named ? [named] : this.rules.fleet).every((kind) => liesStraight(this.rules, kind))) {
      for (const near of singles[struck].halo) {
        if (near % width !== struck % width && Math.abs(near - struck) > 1) this.#water[near] = 1;
      }
    }
    // A report does not say which of its cells are hits, so a wreck cannot be traced through them.
    if (outcome !== 'sunk' || this.#heard.some(isReport)) return;
    // Ships keep apart here, so the wreck is all the hits that join this one. The set grows as it is read.
    const wreck = new Set([struck]);
    for (const part of wreck) {
      for (const near of singles[part].halo) {
        if (this.#isHit(near)) wreck.add(near);
        else this.#water[near] = 1;
      }
    }
  }
}
