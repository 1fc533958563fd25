// Counting layouts exactly for every style would be too slow. So only the ships on hits are listed, as covers. Each
// other ship is taken alone, discounted by the chance of running into an average other one.

import type { Berth, Size } from '../../game/grid.js';
import type { Rules } from '../../game/rules.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { gatherEvidence } from '../../knowledge/evidence.js';
import { berthWeight, cellWeights, type Style } from './styles.js';
import { type Reading, type Situation, situationOf, type Theory } from './theory.js';

/** How much each berth is liked, and whether ships keep apart even where they need not. */
export interface Liking {
  readonly weigh: (berth: Berth) => number;
  readonly apart?: boolean;
}

export function likingOf(rules: Rules, style: Style): Liking {
  const weights = cellWeights(rules, style);
  return { weigh: (berth) => berthWeight(berth, weights), apart: style.apart };
}

/** The supposition that a fleet is as likely as the product of the likings for its berths. */
export class StyleTheory implements Theory {
  readonly #liking: Liking['weigh'];
  readonly #margin: number;
  /** Whether keeping apart is this style's own habit, which the evidence has not already enforced. */
  readonly #keepsApart: boolean;
  readonly #freeClashes: ClashTable;
  readonly #woundedClashes: ClashTable;
  // For each free berth: its weight, and the chance that one other ship leaves it clear.
  readonly #weights: Float64Array;
  readonly #clear: Float64Array;
  #scale = 1;

  constructor(rules: Rules, { weigh, apart = false }: Liking, prior: number) {
    this.#liking = weigh;
    this.#margin = Number(apart || !rules.touching);
    this.#keepsApart = apart && rules.touching;
    this.#freeClashes = new ClashTable(rules);
    this.#woundedClashes = new ClashTable(rules);
    // Room for every berth of every ship.
    this.#weights = new Float64Array(rules.fleet.length * rules.width * rules.height * 2);
    this.#clear = this.#weights.slice();
    const whole = this.read(situationOf(gatherEvidence(new TargetingGrid(rules))));
    this.#scale = whole ? prior / whole.weight : 0;
  }

  weighLayout(berths: readonly Berth[]): number {
    const touches = (a: Berth, b: Berth): boolean => a.halo.some((index) => b.indexes.includes(index));
    if (this.#keepsApart && berths.some((a, step) => berths.some((b, other) => other < step && touches(a, b))))
      return 0;
    return berths.reduce((weight, berth) => weight * this.#liking(berth), this.#scale);
  }

  read(situation: Situation): Reading | undefined {
    const { groups, settled, struck } = situation.evidence;
    const known = settled.reduce((weight, berth) => weight * this.#weigh(berth, struck), this.#scale);
    if (known === 0) return undefined;
    const totals = this.#weighFreeBerths(situation);
    const roominess = this.#measureRoom(situation, totals);

    const ships = sum(groups.map(({ count }) => count));
    const hidden = groups.map(() => 0);
    const left = groups.map(() => 0);
    const weights = situation.covers.map((cover) => {
      const others = ships - cover.length;
      for (let group = 0; group < left.length; group++) left[group] = groups[group].count;
      let weight = 1;
      for (const { group, berth } of cover) {
        weight *= this.#weigh(berth, struck) * power(this.#clearOfOne(berth), others);
        left[group]--;
      }
      for (let group = 0; group < left.length; group++) {
        const ways = totals[group] * power(roominess[group], others - 1);
        for (let ship = 1; ship <= left[group]; ship++) weight *= ways / ship;
      }
      for (let group = 0; group < left.length; group++) hidden[group] += left[group] * weight;
      return weight;
    });
    const total = sum(weights);
    if (!(total > 0)) return undefined;
    const covers = weights.map((weight) => weight / total);
    this.#spread(
      situation,
      covers,
      hidden.map((count) => count / total),
    );
    return { weight: known * total, covers, free: this.#weights };
  }

  /** Returns each group's total. */
  #weighFreeBerths({ evidence, free, owners }: Situation): Float64Array {
    const totals = new Float64Array(evidence.groups.length);
    for (let step = 0; step < free.length; step++) {
      this.#weights[step] = this.#weigh(free[step], evidence.struck);
      totals[owners[step]] += this.#weights[step];
    }
    return totals;
  }

  /** Returns, for each group, its half of the chance to be clear of one other free ship. */
  #measureRoom({ evidence: { groups }, free, owners }: Situation, totals: Float64Array): Float64Array {
    const roaming = sum(groups.map(({ count }, group) => (totals[group] > 0 ? count : 0)));
    const shares = totals.map((total, group) => total && groups[group].count / total / roaming);
    this.#freeClashes.clear();
    for (let step = 0; step < free.length; step++)
      this.#freeClashes.add(free[step], this.#weights[step] * shares[owners[step]]);
    this.#freeClashes.accumulate();
    const clear = new Float64Array(totals.length);
    for (let step = 0; step < free.length; step++) {
      this.#clear[step] = this.#clearOfOne(free[step]);
      clear[owners[step]] += this.#clear[step] * this.#weights[step];
    }
    return clear.map((weight, group) => Math.sqrt(weight / (totals[group] || 1)));
  }

  /** Turns the weights of the free berths into expected ships, given how many of each group are hidden. */
  #spread({ evidence, covers, free, owners }: Situation, chances: readonly number[], hidden: readonly number[]): void {
    const weights = this.#weights;
    const anyWounded = evidence.hits.length > 0;
    if (anyWounded) {
      this.#woundedClashes.clear();
      covers.forEach((cover, step) => cover.forEach(({ berth }) => this.#woundedClashes.add(berth, chances[step])));
      this.#woundedClashes.accumulate();
    }
    const others = Math.round(sum(hidden) - 1);
    const totals = new Float64Array(hidden.length);
    for (let step = 0; step < free.length; step++) {
      if (anyWounded) weights[step] *= Math.max(0.01, 1 - this.#woundedClashes.near(free[step], this.#margin));
      weights[step] *= power(this.#clear[step], others);
      totals[owners[step]] += weights[step];
    }
    const scales = totals.map((total, group) => total && hidden[group] / total);
    for (let step = 0; step < free.length; step++) weights[step] *= scales[owners[step]];
  }

  #weigh(berth: Berth, struck: readonly boolean[]): number {
    const { halo } = berth;
    if (this.#keepsApart) {
      for (let step = 0; step < halo.length; step++) {
        if (struck[halo[step]]) return 0;
      }
    }
    return this.#liking(berth);
  }

  /** Never quite zero: the average includes the ship itself, so it can overstate a clash. */
  #clearOfOne(berth: Berth): number {
    return Math.max(0.05, 1 - this.#freeClashes.near(berth, this.#margin));
  }
}

/** Multiplication gives the same bits on every machine; `Math.pow` need not. */
function power(base: number, times: number): number {
  let product = 1;
  for (let done = 0; done < times; done++) product *= base;
  return product;
}

function sum(values: readonly number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/**
 * Ships spread over berths by probability, and how many of them would clash with a given berth.
 * A rectangle meets another unless it lies wholly to one side, so four tables of running sums, one for each
 * corner, answer in four look-ups.
 */
class ClashTable {
  readonly #width: number;
  readonly #height: number;
  /** The four tables, interleaved, with a row and a column of zeros before each. */
  readonly #sums: Float64Array;

  constructor({ width, height }: Size) {
    this.#width = width;
    this.#height = height;
    this.#sums = new Float64Array((width + 1) * (height + 1) * 4);
  }

  clear(): void {
    this.#sums.fill(0);
  }

  add({ left, right, top, bottom }: Berth, share: number): void {
    const upper = (top + 1) * (this.#width + 1) + 1;
    const lower = (bottom + 1) * (this.#width + 1) + 1;
    this.#sums[(upper + left) * 4] += share;
    this.#sums[(upper + right) * 4 + 1] += share;
    this.#sums[(lower + left) * 4 + 2] += share;
    this.#sums[(lower + right) * 4 + 3] += share;
  }

  /** Call once, after the last `add`. */
  accumulate(): void {
    const sums = this.#sums;
    const line = (this.#width + 1) * 4;
    for (let start = line; start < sums.length; start += line) {
      for (let at = start + 4; at < start + line; at++) sums[at] += sums[at - 4];
    }
    for (let at = line; at < sums.length; at++) sums[at] += sums[at - line];
  }

  /** The ships expected on the berth, or within `margin` cells of it. */
  near(berth: Berth, margin: number): number {
    const before = Math.max(0, berth.left - margin);
    const right = Math.min(this.#width, berth.right + 1 + margin);
    const above = Math.max(0, berth.top - margin) * (this.#width + 1);
    const bottom = Math.min(this.#height, berth.bottom + 1 + margin) * (this.#width + 1);
    const sums = this.#sums;
    return (
      sums[(bottom + right) * 4] -
      sums[(bottom + before) * 4 + 1] -
      sums[(above + right) * 4 + 2] +
      sums[(above + before) * 4 + 3]
    );
  }
}
