// Counting layouts exactly for every style would be too slow. So only the ships on hits are listed, as covers. Each
// other ship is taken alone, discounted by the chance of running into an average other one.

import { berthsOf } from '../../game/berths.js';
import type { Berth } from '../../game/grid.js';
import type { Rules } from '../../game/rules.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { gatherEvidence } from '../../knowledge/evidence.js';
import { touchesHit } from '../../knowledge/fates.js';
import { type Clashes, clashesFor } from './clashes.js';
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
  readonly #freeClashes: Clashes;
  readonly #woundedClashes: Clashes;
  // For each free berth: its weight, and the chance that one other ship leaves it clear.
  readonly #weights: Float64Array;
  readonly #clear: Float64Array;
  #scale = 1;

  constructor(rules: Rules, { weigh, apart = false }: Liking, prior: number) {
    this.#liking = weigh;
    this.#margin = Number(apart || !rules.touching);
    this.#keepsApart = apart && rules.touching;
    this.#freeClashes = clashesFor(rules);
    this.#woundedClashes = clashesFor(rules);
    // Room for every berth of every ship.
    this.#weights = new Float64Array(sum(rules.fleet.map((kind) => berthsOf(rules, kind).length)));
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
    return this.#keepsApart && touchesHit(berth, struck) ? 0 : this.#liking(berth);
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
