import type { Berth } from '../../game/grid.js';
import type { Rules } from '../../game/rules.js';
import type { Evidence } from '../../knowledge/evidence.js';
import { PRIORS } from '../tuning.js';
import type { Sample } from './sample.js';
import { likingOf, StyleTheory } from './style-theory.js';
import { type Style } from './styles.js';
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
    theories = priorsFor(rules).map(({ style, prior }) => new StyleTheory(rules, likingOf(rules, style), prior));
    theoriesByRules.set(rules, theories);
  }
  return theories;
}

/** Weighs the theories against the shots by Bayes' rule, and mixes their odds. Gives nothing if none fits. The evidence must be simple. */
export function believe(evidence: Evidence, theories: readonly Theory[]): Belief | undefined {
  const situation = situationOf(evidence, theories);
  const { covers, free } = situation;
  const readings = theories.map((theory) => theory.read(situation)).filter((reading) => reading !== undefined);
  const total = readings.reduce((sum, { weight }) => sum + weight, 0);
  if (!(total > 0)) return undefined;

  const belief: Belief = { wounded: { berths: [], chances: [] }, hidden: { berths: [], chances: [] } };
  covers.forEach((cover, step) => {
    const chance = readings.reduce((sum, reading) => sum + reading.weight * reading.covers[step], 0) / total;
    for (const { berth } of cover) {
      if (berth.indexes.every((index) => evidence.struck[index])) continue;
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

/** Gives nothing if no layout has any weight. */
export function believeSample({ struck, sums }: Evidence, { layouts, weights }: Sample): Belief | undefined {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (!(total > 0)) return undefined;
  const untold = new Set(sums.flatMap(({ indexes }) => indexes));
  const chances = new Map<Berth, number>();
  layouts.forEach((layout, step) => {
    if (weights[step] === 0) return;
    for (const { berth } of layout) chances.set(berth, (chances.get(berth) ?? 0) + weights[step] / total);
  });
  const belief: Belief = { wounded: { berths: [], chances: [] }, hidden: { berths: [], chances: [] } };
  for (const [berth, chance] of chances) {
    const wounds = berth.indexes.filter((index) => struck[index] || untold.has(index)).length;
    if (wounds === berth.indexes.length) continue;
    const prospects = wounds > 0 ? belief.wounded : belief.hidden;
    prospects.berths.push(berth);
    prospects.chances.push(chance);
  }
  return belief;
}

/** The styles that a stranger may use under these rules. */
export function priorsFor(rules: Rules): { style: Style; prior: number }[] {
  const all = PRIORS.map(([style, touching, noTouching]) => ({ style, prior: rules.touching ? touching : noTouching }));
  return all.filter(({ prior }) => prior > 0);
}
