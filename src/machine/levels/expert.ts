import { randomFleet } from '../../game/random-fleet.js';
import { LIMITS } from '../../game/rules.js';
import type { TargetingGrid } from '../../game/targeting-grid.js';
import { type Evidence, gatherEvidence, isSimple } from '../../knowledge/evidence.js';
import { listLayouts } from '../../knowledge/list.js';
import { type Belief, believe, believeSample, theoriesFor } from '../belief/belief.js';
import { sampleOf } from '../belief/sample.js';
import { drawInStyle } from '../belief/styles.js';
import { type Theory, weighLayouts } from '../belief/theory.js';
import { ENDGAME_LAYOUTS, orderMatters, searchEndgame } from '../endgame.js';
import { cheapestLattices, spacingFor } from '../lattice.js';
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

/** Scores every cell, under any rules. With `lookAhead`, the endgame's choice, if it has one, outranks them all. */
export function appraise(
  targeting: TargetingGrid,
  theories: readonly Theory[],
  lookAhead: boolean,
  weights = WEIGHTS,
): Appraisal {
  const evidence = gatherEvidence(targeting);
  const belief = isSimple(evidence) ? believe(evidence, theories) : undefined;
  if (!belief) return scoreSample(evidence, theories, weights) ?? countPlacements(targeting);
  const appraisal = scoreCells(evidence, belief, weights);
  const planned =
    lookAhead && belief.hidden.berths.length <= ENDGAME_LAYOUTS * 2 ? planEndgame(evidence, theories) : undefined;
  if (planned !== undefined) appraisal.scores[planned] = Infinity;
  return appraisal;
}

/** Under totals, spreading a volley by supposing misses cost 0.8 ±0.8 turns in some 50 games of `blind-salvo`. */
function scoreSample(evidence: Evidence, theories: readonly Theory[], weights: Weights): Appraisal | undefined {
  const belief = believeSample(evidence, sampleOf(evidence, theories));
  return belief && { ...scoreCells(evidence, belief, weights), final: true };
}

function scoreCells({ rules, grid }: Evidence, belief: Belief, weights: Weights): Appraisal & { scores: Float64Array } {
  const { wounded, hidden } = belief;
  const scores = new Float64Array(grid.cells.length);
  const chances = new Float64Array(grid.cells.length);
  const live = new Uint8Array(grid.cells.length);
  const smallest = smallestAfloat(belief);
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
  const spacing = smallest > 0 ? spacingFor(rules, smallest) : 1;
  if (spacing > 1) {
    const finishing = wounded.chances.reduce((sum, chance) => sum + chance, 0) > 0.5;
    for (const index of cheapestLattices(grid, spacing, live))
      scores[index] *= finishing ? weights.latticeFinishing : weights.latticeHunting;
  }
  return { scores, chances };
}

/** The least size of which a ship is probably afloat, or -1. Where sinkings are not told, that is not certain. */
function smallestAfloat({ wounded, hidden }: Belief): number {
  const afloat = Array<number>(LIMITS.maxSide + 1).fill(0);
  for (const { berths, chances } of [wounded, hidden]) {
    for (let step = 0; step < berths.length; step++) afloat[berths[step].indexes.length] += chances[step];
  }
  return afloat.findIndex((ships) => ships > 0.5);
}

function planEndgame(evidence: Evidence, theories: readonly Theory[]): number | undefined {
  if (!orderMatters(evidence)) return undefined;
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
