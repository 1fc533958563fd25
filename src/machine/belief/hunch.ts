// A shooter who always searches in the best order can be studied: some fleet lies wherever that order comes last. Many
// orders are nearly as good, so a hunch picks one of them for a whole game. Noise drawn afresh for each shot costs far
// more, since the shots then make no pattern.

import type { Berth, Size } from '../../game/grid.js';
import type { Random } from '../../game/random.js';
import type { Evidence } from '../../knowledge/evidence.js';
import type { HunchTuning } from '../tuning.js';
import type { Theory } from './theory.js';

const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** Where ships not yet found are taken to be likelier than they are. */
export interface Hunch {
  /** For each cell, a weight that falls away from one spot, so that the search spreads from there. */
  readonly field: readonly number[];
  /** What a cell gains for lying beside a hit. Few berths pass there, so it is otherwise searched last. */
  readonly beside: number;
}

export function drawHunch({ width, height }: Size, random: Random, tuning: HunchTuning): Hunch {
  const spot = { x: random.fraction(), y: random.fraction() };
  const field = Array.from({ length: width * height }, (_, index) => {
    const across = (((index % width) + 0.5) / width - spot.x) / tuning.radius;
    const down = ((Math.floor(index / width) + 0.5) / height - spot.y) / tuning.radius;
    return 1 + tuning.spot / (1 + across * across + down * down);
  });
  return { field, beside: random.fraction() < tuning.besideShare ? tuning.beside : 0 };
}

/** The same theories, leaning the hunch's way on ships not yet found. Nothing becomes possible or impossible by it. */
export function followHunch(hunch: Hunch, evidence: Evidence, theories: readonly Theory[]): Theory[] {
  const lean = leaningOf(hunch, evidence);
  return theories.map((theory) => ({
    fleets: theory.fleets,
    expects: theory.expects?.bind(theory),
    weighLayout: (berths) => berths.reduce((weight, berth) => weight * lean(berth), theory.weighLayout(berths)),
    read(situation) {
      const reading = theory.read(situation);
      if (!reading) return undefined;
      for (let step = 0; step < situation.free.length; step++) reading.free[step] *= lean(situation.free[step]);
      return reading;
    },
  }));
}

/** A berth leans by the mean weight of its cells, against that of the board. One that has been hit does not lean. */
function leaningOf({ field, beside }: Hunch, { grid, struck }: Evidence): (berth: Berth) => number {
  const hits = grid.cells.filter((_, index) => struck[index]);
  const besideHits = new Set(hits.flatMap((hit) => SIDES.map(([across, down]) => grid.step(hit, across, down))));
  const weights = field.map((weight, index) => (besideHits.has(grid.cells[index]) ? weight * (1 + beside) : weight));
  const mean = weights.reduce((sum, weight) => sum + weight) / weights.length;
  return ({ indexes }) => {
    let total = 0;
    for (let step = 0; step < indexes.length; step++) {
      if (struck[indexes[step]]) return 1;
      total += weights[indexes[step]];
    }
    return total / indexes.length / mean;
  };
}
