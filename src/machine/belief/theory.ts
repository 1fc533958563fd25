// A theory supposes that the enemy places ships in one style, and says two things: how well that explains the shots
// so far, and where the ships lie if it is right. `believe` mixes the theories by the first, which is Bayes' rule.
//
// Counting layouts exactly for every style would be too slow. So only the ships on hits are listed, as covers. Each
// other ship is taken alone, discounted by the chance of running into an average other one.
//
// Example: a 5×5 board, one ship of two cells, and a hit at B1. The covers are A1–B1, B1–C1 and B1–B2.
//
//   style      berths it uses    covers among them    weight, from a prior of 1/2
//   uniform    40                3                    1/2 × 3/40 = 3/80
//   edge       16                2 (not B1–B2)        1/2 × 2/16 = 5/80
//
// So `edge` is now right 5 times in 8, and the chance of B2 is not 1/3 but 3/8 × 1/3 = 1/8.

import type { Berth } from '../../game/grid.js';
import type { Rules } from '../../game/rules.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { type Evidence, gatherEvidence } from '../../odds/evidence.js';
import { type Cover, listCovers } from './covers.js';
import { berthWeight, cellWeights, type Style } from './styles.js';
import { ClashTable } from './clashes.js';

/** The evidence, with the hits explained in every way and the untouched berths in one list. */
export interface Situation {
  readonly evidence: Evidence;
  readonly covers: readonly Cover[];
  readonly free: readonly Berth[];
  /** For each free berth, the number of its group. */
  readonly owners: readonly number[];
}

export function situationOf(evidence: Evidence): Situation {
  const free: Berth[] = [];
  const owners: number[] = [];
  evidence.groups.forEach(({ berths }, group) => {
    for (const berth of berths) {
      if (evidence.hits.some((hit) => berth.indexes.includes(hit))) continue;
      free.push(berth);
      owners.push(group);
    }
  });
  return { evidence, covers: listCovers(evidence), free, owners };
}

/** What one theory makes of a situation. */
export interface Reading {
  /** In proportion to the chance that the theory is right. */
  readonly weight: number;
  /** The chance of each cover. */
  readonly covers: readonly number[];
  /** The ships expected in each free berth. The theory's next reading overwrites it. */
  readonly free: Float64Array;
}

/** The supposition that the enemy places in one style. */
export class Theory {
  readonly #cellWeights: Float64Array;
  readonly #margin: number;
  /** Whether keeping apart is this style's own habit, which the evidence has not already enforced. */
  readonly #keepsApart: boolean;
  readonly #freeClashes: ClashTable;
  readonly #woundedClashes: ClashTable;
  // For each free berth: its weight, and the chance that one other ship leaves it clear.
  readonly #weights: Float64Array;
  readonly #clear: Float64Array;
  #scale = 1;

  constructor(rules: Rules, style: Style, prior: number) {
    this.#cellWeights = cellWeights(rules, style);
    this.#margin = Number(style.apart || !rules.touching);
    this.#keepsApart = style.apart && rules.touching;
    this.#freeClashes = new ClashTable(rules);
    this.#woundedClashes = new ClashTable(rules);
    // Room for every berth of every ship.
    this.#weights = new Float64Array(rules.fleet.length * rules.width * rules.height * 2);
    this.#clear = this.#weights.slice();
    const whole = this.read(situationOf(gatherEvidence(new TargetingGrid(rules))));
    this.#scale = whole ? prior / whole.weight : 0;
  }

  /** The weight of one whole layout, on the scale of `Reading.weight`. */
  weighLayout(berths: readonly Berth[]): number {
    const touches = (a: Berth, b: Berth): boolean => a.halo.some((index) => b.indexes.includes(index));
    if (this.#keepsApart && berths.some((a, step) => berths.some((b, other) => other < step && touches(a, b))))
      return 0;
    return berths.reduce((weight, berth) => weight * berthWeight(berth, this.#cellWeights), this.#scale);
  }

  /** Gives nothing if the shots rule this style out. */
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
    return berthWeight(berth, this.#cellWeights);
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
