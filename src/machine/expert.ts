import { randomFleet } from '../game/random-fleet.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { type Evidence, gatherEvidence } from '../odds/evidence.js';
import { listLayouts } from '../odds/list.js';
import { type Belief, believe, theoriesFor } from './belief.js';
import { countPlacements } from './density.js';
import { searchEndgame } from './endgame.js';
import { cheapestLattices } from './lattice.js';
import type { Level } from './level.js';
import { drawInStyle, type Style, STYLES } from './styles.js';
import { TUNE } from './theory.js';
import { type Appraisal, chooseVolley } from './volley.js';

/** People's liking for corners and edges, raised to the power 2.5: where shooters look last, yet not predictably. */
const HIDING: Style = {
  weigh(across, down) {
    const weight = STYLES.people.weigh(across, down);
    return weight * weight * Math.sqrt(weight);
  },
  apart: false,
};

/** Learns the enemy's style of placing within the game, hunts on a lattice, and searches the endgame. */
export const expert: Level = {
  place: (rules, random) => drawInStyle(rules, random, HIDING) ?? randomFleet(rules, random),
  aim: (targeting, count, random) => chooseVolley(targeting, count, random, (known) => appraise(known, count === 1)),
};

function appraise(targeting: TargetingGrid, lookAhead: boolean): Appraisal {
  const evidence = gatherEvidence(targeting);
  const belief = believe(evidence);
  if (!belief) return countPlacements(targeting);
  const { scores, chances } = scoreCells(evidence, belief);
  const planned = lookAhead ? plan(evidence, belief) : undefined;
  if (planned !== undefined) scores[planned] = Infinity;
  return { scores, chances };
}

function scoreCells(
  { grid, squadrons }: Evidence,
  { wounded, hidden }: Belief,
): { scores: Float64Array; chances: Float64Array } {
  const scores = new Float64Array(grid.cells.length);
  const chances = new Float64Array(grid.cells.length);
  const live = new Float64Array(grid.cells.length);
  const spacing = Math.min(...squadrons.map(({ size, sunk }) => (sunk ? Infinity : size)));
  for (let step = 0; step < hidden.berths.length; step++) {
    const { indexes } = hidden.berths[step];
    const chance = hidden.chances[step];
    const worth = chance * FREE[indexes.length];
    for (let part = 0; part < indexes.length; part++) {
      scores[indexes[part]] += worth;
      chances[indexes[part]] += chance;
      if (indexes.length === spacing) live[indexes[part]] += chance;
    }
  }
  if (TUNE.hard) {
    const heat = scores.slice();
    if (TUNE.onlat && spacing > 1) for (const index of cheapestLattices(grid, spacing, live)) heat[index] *= 1.5;
    const top = Math.max(...heat);
    scores.fill(0);
    hidden.berths.forEach(({ indexes }, step) => {
      let best = 0;
      for (const index of indexes) best = Math.max(best, heat[index]);
      const worth = hidden.chances[step] * FREE[indexes.length] * (top / best) ** TUNE.hard;
      for (const index of indexes) scores[index] += worth;
    });
  }
  let finishing = 0;
  wounded.berths.forEach(({ indexes }, step) => {
    finishing += wounded.chances[step];
    for (const index of indexes) {
      scores[index] += wounded.chances[step] * WOUNDED[indexes.length];
      chances[index] += wounded.chances[step];
    }
  });
  if (spacing > 1 && spacing < Infinity) {
    const bonus = finishing > 0.5 ? TUNE.finish : spacing > 2 ? TUNE.lattice3 : TUNE.hunt;
    for (const index of cheapestLattices(grid, spacing, live)) scores[index] *= bonus;
  }
  return { scores, chances };
}
export const FREE: number[] = [];
export const WOUNDED: number[] = [];
export function retune(): void {
  for (let n = 1; n < 27; n++) {
    FREE[n] = (3 / n) ** TUNE.freePower;
    WOUNDED[n] = TUNE.wounded * (3 / n) ** TUNE.woundedPower;
  }
}
retune();

function plan(evidence: Evidence, { hidden }: Belief): number | undefined {
  const afloat = evidence.squadrons.filter(({ sunk }) => !sunk);
  if (afloat.every(({ size }) => size === 1)) return undefined;
  if (hidden.berths.length <= TUNE.endgame * 2 && TUNE.endgame) {
    const { layouts, whole } = listLayouts(evidence, TUNE.endgame + 1, 3000);
    if (whole && layouts.length > 0) {
      const weights = layouts.map((layout) => {
        const berths = [...evidence.settled, ...layout.map(({ berth }) => berth)];
        return theoriesFor(evidence.rules).reduce((sum, theory) => sum + theory.weighLayout(berths), 0);
      });
      const total = weights.reduce((sum, weight) => sum + weight);
      return searchEndgame(
        evidence,
        layouts,
        weights.map((weight) => weight / total),
      );
    }
  }
  return undefined;
}
