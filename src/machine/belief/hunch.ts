// A shooter who always searches in the best order can be studied: some fleet lies wherever that order comes last. Many
// orders are nearly as good, so a hunch picks one of them for a whole game. Noise drawn afresh for each shot costs far
// more, since the shots then make no pattern.

import type { Berth, Size } from '../../game/grid.js';
import type { Random } from '../../game/random.js';
import type { Evidence } from '../../knowledge/evidence.js';
import type { HunchTuning } from '../tuning.js';
import type { Theory } from './theory.js';

/** Where ships not yet found are taken to be likelier than they are. */
export interface Hunch {
  /** For each cell, a weight that falls away from one spot, so that the search spreads from there, and has a grain. */
  readonly field: readonly number[];
  /** What a ship of two cells gains for lying along the rim. Few berths pass there, so every good order comes to it last. */
  readonly rim: number;
}

export function drawHunch({ width, height }: Size, random: Random, tuning: HunchTuning): Hunch {
  const spot = { x: random.fraction(), y: random.fraction() };
  const field = Array.from({ length: width * height }, (_, index) => {
    const across = (((index % width) + 0.5) / width - spot.x) / tuning.radius;
    const down = ((Math.floor(index / width) + 0.5) / height - spot.y) / tuning.radius;
    return (1 + tuning.spot / (1 + across * across + down * down)) * (1 + tuning.grain * random.fraction());
  });
  return { field, rim: tuning.rim };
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
function leaningOf({ field, rim }: Hunch, { grid, struck }: Evidence): (berth: Berth) => number {
  const mean = field.reduce((sum, weight) => sum + weight) / field.length;
  return ({ indexes, left, right, top, bottom }) => {
    let total = 0;
    for (let step = 0; step < indexes.length; step++) {
      if (struck[indexes[step]]) return 1;
      total += field[indexes[step]];
    }
    const alongRim = right === 0 || bottom === 0 || left === grid.width - 1 || top === grid.height - 1;
    return (total / indexes.length / mean) * (alongRim && indexes.length === 2 ? 1 + rim : 1);
  };
}
