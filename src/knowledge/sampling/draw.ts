import type { Random } from '../../game/random.js';
import { type Evidence, explanations, type ShipInBerth, type Tally } from '../evidence.js';

/** With this many effective draws, an error of 0.015 is over four standard deviations even at odds of a half. */
const EFFECTIVE_DRAWS = 20_000;
/** Words of bit sets touched before making do with fewer draws: under half a second. */
const WORK = 120e6;
/** How much likelier a berth is proposed for each further hit that it explains. Any value gives the same odds. */
const EXTRA_HIT = 6;

/**
 * An estimated tally. Each draw explains the hits first and then places the other ships, longest first, always
 * among the berths still free. It is weighted by one over the chance of drawing it, which removes the bias.
 * `share` scales the limit of work.
 */
export function sampleLayouts(evidence: Evidence, random: Random, share = 1): Tally {
  const sampler = new Sampler(evidence, random);
  const uses = new Float64Array(sampler.options.length);
  let [draws, sum, squares] = [0, 0, 0];
  const enough = (): boolean => sum > 0 && sum * sum >= EFFECTIVE_DRAWS * squares;
  for (; sampler.work <= WORK * share && !enough(); draws++) {
    const weight = sampler.draw();
    if (weight === 0) continue;
    for (const bit of sampler.drawn) uses[bit] += weight;
    sum += weight;
    squares += weight * weight;
  }
  const covered = new Float64Array(evidence.grid.cells.length);
  sampler.options.forEach(({ berth }, bit) => {
    for (const index of berth.indexes) covered[index] += uses[bit] / draws;
  });
  return { layouts: sum / draws, covered };
}

/** Every option, a ship in a berth, is a bit, and each group has whole words of its own. */
class Sampler {
  readonly options: ShipInBerth[] = [];
  readonly drawn: number[] = [];
  work = 0;
  readonly #evidence: Evidence;
  readonly #random: Random;
  readonly #firstWord: number[] = [0];
  readonly #all: Int32Array;
  readonly #free: Int32Array;
  readonly #left: number[] = [];
  readonly #through: number[][];
  readonly #spared: (Int32Array | undefined)[];
  readonly #hits: { hit: number; bits: number[] }[];
  readonly #appeal: number[] = [];
  readonly #explainedIn: number[];
  #round = 0;

  constructor(evidence: Evidence, random: Random) {
    this.#evidence = evidence;
    this.#random = random;
    this.#through = evidence.grid.cells.map(() => []);
    this.#explainedIn = evidence.grid.cells.map(() => 0);
    evidence.groups.forEach(({ berths }, group) => {
      berths.forEach((berth, step) => {
        const bit = this.#firstWord[group] * 32 + step;
        this.options[bit] = { group, berth };
        this.#appeal[bit] =
          berth.indexes.reduce((appeal, index) => appeal * (evidence.struck[index] ? EXTRA_HIT : 1), 1) / berths.length;
        for (const index of berth.indexes) this.#through[index].push(bit);
      });
      this.#firstWord.push(this.#firstWord[group] + Math.ceil(berths.length / 32));
    });
    this.#all = new Int32Array(this.#firstWord[evidence.groups.length]);
    this.options.forEach((_, bit) => {
      this.#all[bit >> 5] |= 1 << bit;
    });
    this.#free = this.#all.slice();
    this.#spared = Array.from(this.options, () => undefined);
    this.#hits = explanations(evidence).map(({ hit }) => ({ hit, bits: this.#through[hit] }));
  }

  /** Draws a layout into `drawn` and returns its weight, or 0 at a dead end. */
  draw(): number {
    const { groups } = this.#evidence;
    this.#free.set(this.#all);
    this.drawn.length = 0;
    this.#round++;
    this.work += 30;
    for (let group = 0; group < groups.length; group++) this.#left[group] = groups[group].count;
    let weight = 1;
    for (const { hit, bits } of this.#hits) {
      if (this.#explainedIn[hit] === this.#round) continue;
      weight *= this.#explain(bits);
      if (weight === 0) return 0;
    }
    for (let group = 0; group < groups.length; group++) {
      // Ships of one group could have been drawn in any order.
      for (let left = this.#left[group]; left > 0; left--) {
        weight *= this.#placeFreely(group) / left;
        if (weight === 0) return 0;
      }
    }
    return weight;
  }

  #explain(bits: readonly number[]): number {
    let total = 0;
    let chosen = -1;
    for (const bit of bits) total += this.#appealNow(bit);
    this.work += bits.length * 4;
    if (total === 0) return 0;
    let mark = this.#random.fraction() * total;
    for (let step = 0; step < bits.length && mark >= 0; step++) {
      const appeal = this.#appealNow(bits[step]);
      if (appeal > 0) chosen = bits[step];
      mark -= appeal;
    }
    const weight = total / this.#appealNow(chosen);
    const { group, berth } = this.options[chosen];
    this.#left[group]--;
    for (const index of berth.indexes) this.#explainedIn[index] = this.#round;
    this.#take(chosen);
    return weight;
  }

  #appealNow(bit: number): number {
    return this.#free[bit >> 5] & (1 << bit) ? this.#appeal[bit] * this.#left[this.options[bit].group] : 0;
  }

  #placeFreely(group: number): number {
    const free = this.#free;
    let choices = 0;
    for (let word = this.#firstWord[group]; word < this.#firstWord[group + 1]; word++) choices += countBits(free[word]);
    if (choices === 0) return 0;
    let skip = Math.floor(this.#random.fraction() * choices);
    let word = this.#firstWord[group];
    for (; ; word++) {
      const here = countBits(free[word]);
      if (skip < here) break;
      skip -= here;
    }
    let bits = free[word];
    for (; skip > 0; skip--) bits &= bits - 1;
    this.#take(word * 32 + 31 - Math.clz32(bits & -bits));
    return choices;
  }

  #take(bit: number): void {
    this.#spared[bit] ??= this.#sparedBy(bit);
    const spared = this.#spared[bit];
    const free = this.#free;
    for (let word = 0; word < free.length; word++) free[word] &= spared[word];
    this.work += free.length + 40;
    this.drawn.push(bit);
  }

  #sparedBy(bit: number): Int32Array {
    const { indexes, halo } = this.options[bit].berth;
    const spared = this.#all.slice();
    for (const index of this.#evidence.rules.touching ? indexes : [...indexes, ...halo]) {
      for (const other of this.#through[index]) spared[other >> 5] &= ~(1 << other);
      this.work += this.#through[index].length;
    }
    return spared;
  }
}

function countBits(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
