// Weighs each open berth by how likely it is to be taken, and notices when no solution is left.
//
// Let a ship be spread over berths in fractions. Every rule is then a sum: a line's cells, the ships of a kind, one
// ship on a known ship cell, and at most one at each corner of a cell, since ships that share a corner touch. Scaling
// the berths of each rule in turn until its sum is right (iterative scaling) tends to the most even spread there is.
//
// A berth's log weight is always the sum of its rules' prices, each times what it adds to that rule. So the log weights
// of a solution's ships add up to the prices times the needs, or to more, since a corner's price is never positive. If
// even the heaviest ships fall short of that, there is no solution. This holds for any prices, however rough.

import type { Berth } from '../../game/grid.js';
import { kindsOf } from '../fleet.js';
import { berthsOf, givenMarks, isOfKind, type Puzzle } from '../puzzle.js';
import { SHIP, WATER } from '../signs.js';
import { DIVER_TUNING } from './tuning.js';

/** Keeps the weights finite when a rule cannot be met. */
const LONGEST_STEP = 2;
/** Far more than rounding can add up to, so that it never costs a solution. */
const ROUNDING = 1e-6;
/** A weight that has dwindled to nothing counts as this, which can only weaken a proof. */
const LIGHTEST = 1e-100;

interface Rule {
  readonly total: number;
  /** False for a corner, whose total is only a limit. */
  readonly exact: boolean;
  /** The total, less the ships placed. */
  need: number;
  /** The first `size` are the open berths that add to it, and how much. */
  readonly members: number[];
  readonly amounts: number[];
  size: number;
}

/** Berths and rules go by their numbers. */
export class Weights {
  readonly berths: readonly Berth[];
  readonly rules: Rule[] = [];
  readonly of: Float64Array;
  looks = 0;
  /** For each kind of ship, its rule. */
  readonly #fleet: readonly number[];
  readonly #terms: { rule: number; amount: number }[][];
  readonly #powers: Float64Array;

  constructor(puzzle: Puzzle) {
    const { width, height, fleet, rows, columns } = puzzle;
    const marks = givenMarks(puzzle);
    const add = (total: number, exact: boolean = true): number =>
      this.rules.push({ total, exact, need: 0, members: [], amounts: [], size: 0 }) - 1;
    for (let corner = 0; corner < (width + 1) * (height + 1); corner++) add(1, false);
    const covers = marks.map((mark) => (mark === SHIP ? add(1) : -1));
    const lines = [...rows, ...columns].map((count) => (count === null ? -1 : add(count)));
    const kinds = kindsOf(puzzle);
    this.#fleet = kinds.map(({ count }) => add(count));

    this.berths = berthsOf(puzzle).filter(
      ({ indexes, halo }) =>
        indexes.every((cell) => marks[cell] !== WATER) && halo.every((cell) => marks[cell] !== SHIP),
    );
    this.#terms = this.berths.map((berth) => {
      const { indexes } = berth;
      const [rowOf, columnOf] = [
        (cell: number): number => Math.floor(cell / width),
        (cell: number): number => cell % width,
      ];
      const ascending = (a: number, b: number): number => a - b;
      const corners = indexes.flatMap((cell) => [0, 1, width + 1, width + 2].map((step) => cell + rowOf(cell) + step));
      const amounts = new Map<number, number>();
      for (const rule of [
        this.#fleet[kinds.findIndex((kind) => isOfKind(berth, kind))],
        ...indexes.map((cell) => covers[cell]),
        ...indexes.map((cell) => lines[rowOf(cell)]),
        ...indexes.map((cell) => lines[height + columnOf(cell)]),
        ...new Set(corners.sort(ascending)),
      ])
        if (rule >= 0) amounts.set(rule, (amounts.get(rule) ?? 0) + 1);
      return [...amounts].map(([rule, amount]) => ({ rule, amount }));
    });
    this.of = new Float64Array(this.berths.length);
    this.#powers = new Float64Array(fleet[0] + 1).fill(1);
  }

  /** Sets out a position. Returns those of the open berths that fit it, or nothing if some rule is left with none. */
  load(ships: readonly number[], open: readonly number[], prices: Float64Array): number[] | undefined {
    const { rules } = this;
    for (const rule of rules) {
      rule.need = rule.total;
      rule.size = 0;
    }
    for (const ship of ships) for (const { rule, amount } of this.#terms[ship]) rules[rule].need -= amount;
    const fitting = open.filter((berth) => this.#terms[berth].every(({ rule, amount }) => amount <= rules[rule].need));
    for (const berth of fitting) {
      let price = 0;
      for (const { rule: number, amount } of this.#terms[berth]) {
        const rule = rules[number];
        rule.members[rule.size] = berth;
        rule.amounts[rule.size++] = amount;
        price += amount * prices[number];
      }
      this.of[berth] = Math.exp(price);
    }
    this.looks += rules.length + 8 * open.length;
    return rules.some(({ exact, need, size }) => exact && need > 0 && size === 0) ? undefined : fitting;
  }

  /** Takes one Newton step towards each rule's need. */
  sweep(prices: Float64Array): void {
    const weights = this.of;
    const powers = this.#powers;
    for (let number = 0; number < prices.length; number++) {
      const { exact, need, members, amounts, size } = this.rules[number];
      let sum = 0;
      let slope = 0;
      for (let at = 0; at < size; at++) {
        const share = weights[members[at]] * amounts[at];
        sum += share;
        slope += share * amounts[at];
      }
      this.looks += 1 + (size >> 2);
      const highest = exact ? LONGEST_STEP : -prices[number];
      if (sum === 0 || (highest === 0 && sum <= need)) continue;
      const wanted = (DIVER_TUNING.overshoot * Math.log(need / sum) * sum) / slope;
      const step = Math.max(-LONGEST_STEP, Math.min(wanted, highest, LONGEST_STEP));
      prices[number] += step;
      const factor = Math.exp(step);
      for (let amount = 1; amount < powers.length; amount++) powers[amount] = powers[amount - 1] * factor;
      for (let at = 0; at < size; at++) weights[members[at]] *= powers[amounts[at]];
    }
  }

  /** What the heaviest ships have to spare. Below zero, there is no solution. */
  spare(prices: Float64Array): number {
    let spare = ROUNDING;
    this.rules.forEach(({ need, size }, number) => {
      if (size > 0) spare -= prices[number] * need;
    });
    for (const number of this.#fleet) {
      const { need, members, size } = this.rules[number];
      const heaviest = new Float64Array(need).fill(LIGHTEST);
      for (let at = 0; at < size; at++) {
        if (this.of[members[at]] <= heaviest[0]) continue;
        heaviest[0] = this.of[members[at]];
        heaviest.sort();
      }
      for (const weight of heaviest) spare += Math.log(weight);
    }
    return spare;
  }
}
