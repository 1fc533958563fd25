import type { Berth, Size } from './grid.js';

/** All of the rules that bears on where ships can lie. */
export type PlacingRules = Size & { readonly touching: boolean };

/** Counts, for each cell, the ships that deny it to others. */
export class Crowding {
  readonly #claims: number[];
  readonly #touching: boolean;

  constructor(rules: PlacingRules, taken: readonly Berth[] = []) {
    this.#claims = Array<number>(rules.width * rules.height).fill(0);
    this.#touching = rules.touching;
    for (const berth of taken) this.take(berth);
  }

  allows(berth: Berth): boolean {
    const { indexes } = berth;
    for (let step = 0; step < indexes.length; step++) if (this.#claims[indexes[step]]) return false;
    return true;
  }

  claims(index: number): boolean {
    return this.#claims[index] > 0;
  }

  take(berth: Berth): void {
    this.#add(berth, 1);
  }

  release(berth: Berth): void {
    this.#add(berth, -1);
  }

  #add({ indexes, halo }: Berth, step: number): void {
    for (const index of indexes) this.#claims[index] += step;
    if (!this.#touching) for (const index of halo) this.#claims[index] += step;
  }
}
