// Searches by taking the likeliest berth, again and again, until that gives a solution or is shown to be wrong.
//
// Each choice leaves a branch in which that berth stays empty. Backtracking would take the newest, and could spend
// all its time below one early mistake. The next dive starts from the most promising branch instead, wherever it is.
// The branches never overlap and none is dropped unrefuted, so running out of them is a proof.

import type { Puzzle } from '../puzzle.js';
import { DIVER_TUNING } from './tuning.js';
import { Weights } from './weights.js';

/** Weights are rough, so no branch is written off as having no chance. */
const SUREST = 0.97;
/** Branches kept before the newest is taken instead of the best, which bounds the memory. */
const ROOM = 2048;

interface Branch {
  readonly ships: readonly number[];
  readonly open: readonly number[];
  /** Those of the position that it parts from, which are nearly right for it. */
  readonly prices: Float64Array;
  /** Roughly the logarithm of the solutions to be had for the work. */
  promise: number;
}

export class Diver {
  readonly weights: Weights;
  readonly branches: Branch[];

  constructor(puzzle: Puzzle) {
    this.weights = new Weights(puzzle);
    const { berths, rules } = this.weights;
    this.branches = [{ ships: [], open: [...berths.keys()], prices: new Float64Array(rules.length), promise: 0 }];
  }

  /** Makes one dive, while there are branches. Returns the ship cells if it ends in a solution. */
  attempt(): number[] | undefined {
    const { weights, branches } = this;
    const { sweeps, lengthPower, perShip } = DIVER_TUNING;
    const start = branches.splice(this.#nextBranch(), 1)[0];
    const { prices } = start;
    const ships = [...start.ships];
    const merit = (berth: number): number => weights.of[berth] * weights.berths[berth].indexes.length ** lengthPower;
    let open = weights.load(ships, start.open, prices);
    while (open && open.length > 0) {
      for (let sweep = 0; sweep < sweeps; sweep++) weights.sweep(prices);
      const spare = weights.spare(prices);
      if (spare < 0) return undefined;
      const best = open.reduce((most, berth) => (merit(berth) > merit(most) ? berth : most));
      const rest = open.filter((berth) => berth !== best);
      const promise = spare + Math.log(1 - Math.min(weights.of[best], SUREST)) + perShip * ships.length;
      branches.push({ ships: [...ships], open: rest, prices: prices.slice(), promise });
      ships.push(best);
      open = weights.load(ships, rest, prices);
    }
    if (!open) return undefined;

    // No rule needs more. Solutions come in clusters, so a branch whose ships are all in this one gains a point for each.
    for (const other of branches)
      if (other.ships.every((ship) => ships.includes(ship))) other.promise += other.ships.length;
    return ships.flatMap((ship) => weights.berths[ship].indexes);
  }

  #nextBranch(): number {
    const { branches } = this;
    if (branches.length > ROOM) return branches.length - 1;
    return branches.reduce((best, { promise }, at) => (promise > branches[best].promise ? at : best), 0);
  }
}
