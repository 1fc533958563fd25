import type { Grid } from '../../game/grid.js';
import { randomFleet } from '../../game/random-fleet.js';
import type { TargetingGrid } from '../../game/targeting-grid.js';
import { type Evidence, gatherEvidence } from '../../knowledge/evidence.js';
import { listLayouts } from '../../knowledge/list.js';
import { type Belief, believe, theoriesFor } from '../belief/belief.js';
import { drawInStyle } from '../belief/styles.js';
import type { Theory } from '../belief/theory.js';
import { ENDGAME_LAYOUTS, searchEndgame } from '../endgame.js';
import { weighLayouts } from '../search/table.js';
import { findingWorth, HIDING, WEIGHTS, type Weights } from '../tuning.js';
import { type Appraisal, chooseVolley } from '../volley.js';
import { countPlacements } from './density.js';
import type { Level } from './level.js';

const ENDGAME_LISTING_WORK = 3000;

/** Learns the enemy's style of placing within the game, hunts on a lattice, and searches the endgame. */
export const expert: Level = {
  place: (rules, random) => drawInStyle(rules, random, HIDING) ?? randomFleet(rules, random),
  aim: (targeting, count, random) =>
    chooseVolley(targeting, count, random, (known) => appraise(known, theoriesFor(known.rules), count === 1)),
};

/** Scores every cell. With `lookAhead`, the endgame's choice, if it has one, outranks them all. */
export function appraise(
  targeting: TargetingGrid,
  theories: readonly Theory[],
  lookAhead: boolean,
  weights = WEIGHTS,
): Appraisal {
  const evidence = gatherEvidence(targeting);
  const belief = believe(evidence, theories);
  if (!belief) return countPlacements(targeting);
  const appraisal = scoreCells(evidence, belief, weights);
  const planned =
    lookAhead && belief.hidden.berths.length <= ENDGAME_LAYOUTS * 2 ? planEndgame(evidence, theories) : undefined;
  if (planned !== undefined) appraisal.scores[planned] = Infinity;
  return appraisal;
}

function scoreCells(
  { rules, grid, groups }: Evidence,
  { wounded, hidden }: Belief,
  weights: Weights,
): Appraisal & { scores: Float64Array } {
  const scores = new Float64Array(grid.cells.length);
  const chances = new Float64Array(grid.cells.length);
  const live = new Uint8Array(grid.cells.length);
  const smallest = Math.min(...groups.map(({ size, sunk }) => (sunk ? Infinity : size)));
  for (const prospects of [hidden, wounded]) {
    for (let step = 0; step < prospects.berths.length; step++) {
      const { indexes } = prospects.berths[step];
      const chance = prospects.chances[step];
      const worth = prospects === hidden ? chance * findingWorth(indexes.length, rules.touching, weights) : chance;
      for (let part = 0; part < indexes.length; part++) {
        scores[indexes[part]] += worth;
        chances[indexes[part]] += chance;
        if (prospects === hidden && indexes.length === smallest) live[indexes[part]] = 1;
      }
    }
  }
  if (smallest > 1 && smallest < Infinity) {
    const finishing = wounded.chances.reduce((sum, chance) => sum + chance, 0) > 0.5;
    for (const index of cheapestLattices(grid, smallest, live))
      scores[index] *= finishing ? weights.latticeFinishing : weights.latticeHunting;
  }
  return { scores, chances };
}

function planEndgame(evidence: Evidence, theories: readonly Theory[]): number | undefined {
  if (evidence.groups.every(({ size, sunk }) => sunk || size === 1)) return undefined;
  const { layouts, whole } = listLayouts(evidence, ENDGAME_LAYOUTS + 1, ENDGAME_LISTING_WORK);
  if (!whole) return undefined;
  const weights = weighLayouts(evidence, layouts, theories);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return total > 0
    ? searchEndgame(
        evidence,
        layouts,
        weights.map((weight) => weight / total),
      )
    : undefined;
}

const known = new WeakMap<Grid, (readonly boolean[])[][]>();

/** The families of diagonals, `spacing` apart, that no ship of that length can slip between. */
function latticesOf(grid: Grid, spacing: number): readonly (readonly boolean[])[] {
  const bySpacing = known.get(grid) ?? [];
  known.set(grid, bySpacing);
  const slopes = spacing === 2 ? [1] : [1, spacing - 1];
  bySpacing[spacing] ??= slopes.flatMap((slope) =>
    Array.from({ length: spacing }, (_, offset) =>
      grid.cells.map(
        (_, index) => ((index % grid.width) + slope * Math.floor(index / grid.width)) % spacing === offset,
      ),
    ),
  );
  return bySpacing[spacing];
}

/** The live cells of the lattice that has the fewest of them, or of all those that tie. */
export function cheapestLattices(grid: Grid, spacing: number, live: Uint8Array): number[] {
  const cells: number[] = [];
  for (let index = 0; index < live.length; index++) if (live[index]) cells.push(index);
  const sweeps = latticesOf(grid, spacing).map((lattice) => cells.filter((index) => lattice[index]));
  const least = Math.min(...sweeps.map(({ length }) => length));
  const cheapest = sweeps.filter(({ length }) => length === least);
  return cheapest.length === 1 ? cheapest[0] : [...new Set(cheapest.flat())];
}
