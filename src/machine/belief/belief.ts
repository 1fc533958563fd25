import type { Berth } from '../../game/grid.js';
import type { Rules } from '../../game/rules.js';
import type { Evidence } from '../../knowledge/evidence.js';
import { PRIORS } from '../tuning.js';
import { likingOf, StyleTheory } from './style-theory.js';
import { situationOf, type Theory } from './theory.js';

/** Where ships afloat may lie, each berth with the chance of a ship in it. */
export interface BerthChances {
  readonly berths: Berth[];
  readonly chances: number[];
}

/** Ships that lie on hits, and ships not yet found. */
export interface Belief {
  readonly wounded: BerthChances;
  readonly hidden: BerthChances;
}

const theoriesByRules = new WeakMap<Rules, Theory[]>();

/** What is supposed of a stranger. */
export function theoriesFor(rules: Rules): Theory[] {
  let theories = theoriesByRules.get(rules);
  if (!theories) {
    theories = PRIORS.flatMap(([style, touching, noTouching]) => {
      const prior = rules.touching ? touching : noTouching;
      return prior > 0 ? new StyleTheory(rules, likingOf(rules, style), prior) : [];
    });
    theoriesByRules.set(rules, theories);
  }
  return theories;
}

/** Weighs the theories against the shots by Bayes' rule, and mixes their odds. Gives nothing if none fits. */
export function believe(evidence: Evidence, theories: readonly Theory[]): Belief | undefined {
  const { groups } = evidence;
  const situation = situationOf(evidence, theories);
  const { covers, free } = situation;
  const readings = theories.flatMap((theory) => theory.read(situation) ?? []);
  const total = readings.reduce((sum, { weight }) => sum + weight, 0);
  if (!(total > 0)) return undefined;

  const belief: Belief = { wounded: { berths: [], chances: [] }, hidden: { berths: [], chances: [] } };
  covers.forEach((cover, step) => {
    const chance = readings.reduce((sum, reading) => sum + reading.weight * reading.covers[step], 0) / total;
    for (const { group, berth } of cover) {
      if (groups[group].sunk) continue;
      belief.wounded.berths.push(berth);
      belief.wounded.chances.push(chance);
    }
  });
  for (let step = 0; step < free.length; step++) {
    let chance = 0;
    for (let theory = 0; theory < readings.length; theory++)
      chance += readings[theory].weight * readings[theory].free[step];
    if (chance === 0) continue;
    belief.hidden.berths.push(free[step]);
    belief.hidden.chances.push(chance / total);
  }
  return belief;
}
