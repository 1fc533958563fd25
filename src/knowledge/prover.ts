// Proves things of cells and ships by ruling out choices.
//
// Counting comes first, and is always done. Then each open question is put to the search: can this cell be water?
// A layout that is found answers many questions at once, and a search that ends without one is a proof.

import type { Berth } from '../game/grid.js';
import { type Choice, choicesOf } from './choices.js';
import type { Evidence } from './evidence.js';
import { Search } from './search.js';
import { sureIndexes } from './wrecks.js';

/** Looks at a berth, in all and for one question. All of them take about a frame or two of a screen. */
const WORK = 1_000_000;
const QUESTION_WORK = 60_000;

export class Prover {
  readonly #evidence: Evidence;
  readonly #search: Search;
  /** The choices that are not ruled out, and for each cell those that cover it. */
  #open: readonly Choice[] = [];
  #through: Choice[][] = [];
  /** Cells that some ship of a group must cover. */
  readonly #ships: Set<number>;
  /** What the layouts found so far have shown to be possible. */
  readonly #used = new Set<Choice>();
  readonly #wet = new Set<number>();

  constructor(evidence: Evidence) {
    const choices = choicesOf(evidence);
    this.#evidence = evidence;
    this.#search = new Search(choices);
    this.#ships = new Set(evidence.hits);
    this.#keep(choices.all);
    this.#count();
    // Of answers that can't be true, a search would prove anything.
    if (this.#refutes(this.#open)) return;
    this.#askOfCells();
    this.#askOfShips();
    this.#count();
  }

  isShip(index: number): boolean {
    return this.#ships.has(index);
  }

  isWater(index: number): boolean {
    return this.#through[index].length === 0;
  }

  /** The name of any ship that covers a cell, if there is just one. */
  nameAt(index: number): string | undefined {
    const names = this.#namesOf(this.#through[index]);
    return names.length === 1 ? names[0] : undefined;
  }

  berthsOf(group: number): Berth[] {
    return this.#open.filter((choice) => choice.group === group).map(({ berth }) => berth);
  }

  /** Draws the plain conclusions, until there are no more. */
  #count(): void {
    for (let [open, ships] = [-1, -1]; open !== this.#open.length || ships !== this.#ships.size;) {
      [open, ships] = [this.#open.length, this.#ships.size];
      this.#countSums();
      this.#countGroups();
    }
  }

  #countSums(): void {
    for (const { indexes, total, name } of this.#evidence.sums) {
      if (name !== undefined) continue;
      const possible = indexes.filter((index) => !this.isWater(index));
      if (possible.length === total) for (const index of possible) this.#ships.add(index);
      const unsure = possible.filter((index) => !this.isShip(index));
      if (possible.length - unsure.length === total) this.#drop(unsure.flatMap((index) => this.#through[index]));
    }
  }

  #countGroups(): void {
    this.#evidence.groups.forEach(({ count }, group) => {
      for (const index of sureIndexes(this.berthsOf(group))) {
        this.#ships.add(index);
        this.#drop(this.#through[index].filter((choice) => choice.group !== group));
      }
      if (count > 1) return;
      // A ship that alone can cover a cell lies there.
      for (const index of this.#ships) {
        if (this.isWater(index) || this.#through[index].some((choice) => choice.group !== group)) continue;
        this.#drop(this.#open.filter((choice) => choice.group === group && !choice.berth.indexes.includes(index)));
      }
    });
  }

  #askOfCells(): void {
    const { grid, sums } = this.#evidence;
    // The work may run out, and the cells that were fired at matter most.
    for (const index of new Set([...sums.flatMap(({ indexes }) => indexes), ...grid.cells.keys()])) {
      if (this.isShip(index)) continue;
      this.#doubt(this.#through[index]);
      if (this.isWater(index) || this.#wet.has(index) || this.#search.work > WORK) continue;
      if (this.#refutes(this.#open.filter(({ berth }) => !berth.indexes.includes(index)))) this.#ships.add(index);
    }
  }

  /** Which ship lies on a cell, where a ship lies that may be sunk, and how few hits each has taken. */
  #askOfShips(): void {
    const { groups } = this.#evidence;
    for (const index of this.#ships) {
      groups.forEach((_, group) => this.#doubt(this.#through[index].filter((choice) => choice.group === group)));
    }
    groups.forEach(({ size, count }, group) => {
      const own = (): Choice[] => this.#open.filter((choice) => choice.group === group);
      for (let hits = 0; hits < size; hits++) {
        this.#doubt(own().filter((choice) => choice.hits === hits));
        if (own().some((choice) => choice.hits === hits)) return;
      }
      const unused = (): Choice[] => own().filter((choice) => !this.#used.has(choice));
      if (own().length - unused().length === count) this.#doubt(unused());
    });
  }

  /** Rules these choices out, if no layout has any of them. */
  #doubt(choices: readonly Choice[]): void {
    if (choices.length === 0 || choices.some((choice) => this.#used.has(choice))) return;
    if (this.#refutes(this.#open, choices)) this.#drop(choices);
  }

  #refutes(choices: readonly Choice[], needed?: readonly Choice[]): boolean {
    if (this.#search.work > WORK) return false;
    const layout = this.#search.find(choices, QUESTION_WORK, needed);
    if (!layout) return layout === null;
    const covered = new Set(layout.flatMap(({ berth }) => berth.indexes));
    for (const choice of layout) this.#used.add(choice);
    for (const index of this.#through.keys()) if (!covered.has(index)) this.#wet.add(index);
    return false;
  }

  #drop(choices: readonly Choice[]): void {
    if (choices.length === 0) return;
    const dropped = new Set(choices);
    this.#keep(this.#open.filter((choice) => !dropped.has(choice)));
  }

  #keep(open: readonly Choice[]): void {
    this.#open = open;
    this.#through = this.#evidence.grid.cells.map(() => []);
    for (const choice of open) for (const index of choice.berth.indexes) this.#through[index].push(choice);
  }

  #namesOf(choices: readonly Choice[]): string[] {
    return [...new Set(choices.flatMap(({ group }) => this.#evidence.groups[group].names))];
  }
}
