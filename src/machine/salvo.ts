// Where each sinking silences a gun, the first ships to be found matter more than the last. So `admiral` hides for a late
// first loss, and suspects that the enemy does too.

import type { Placement } from '../game/berths.js';
import type { Random } from '../game/random.js';
import { countKinds, type Rules, type ShipKind } from '../game/rules.js';
import { sinkingSilences } from '../game/turns.js';
import { likingOf, StyleTheory } from './belief/style-theory.js';
import { berthWeight, cellWeights, drawFleet, STYLES } from './belief/styles.js';
import type { Theory } from './belief/theory.js';
import { HIDING, SALVO_TUNING } from './tuning.js';

const theoriesByRules = new WeakMap<Rules, Theory[]>();

/** What `admiral` supposes in a salvo, beside its other theories. */
export function salvoTheories(rules: Rules): Theory[] {
  if (!sinkingSilences(rules)) return [];
  const theories = theoriesByRules.get(rules) ?? [new StyleTheory(rules, likingOf(rules, HIDING), SALVO_TUNING.hider)];
  theoriesByRules.set(rules, theories);
  return theories;
}

/**
 * Most ships keep to the rim, where a search comes late. One lies in open water: it will be found soon anyway, and then
 * tells the enemy that the fleet is not on the rim. Nothing under other rules, or without one such ship, or without room.
 */
export function salvoFleet(rules: Rules, random: Random): Placement[] | undefined {
  if (!sinkingSilences(rules)) return undefined;
  const cellsPerGun = ({ size, guns = 1 }: ShipKind): number => size / guns;
  const decoy = countKinds(rules.fleet).reduce((best, kind) => (cellsPerGun(kind) > cellsPerGun(best) ? kind : best));
  if (decoy.count > 1 || rules.fleet.length === 1) return undefined;
  const onRim = cellWeights(rules, STYLES.edge);
  const open = onRim.map((rim) => 1 - rim);
  const hidden = cellWeights(rules, HIDING).map((weight, index) => weight * (onRim[index] ? SALVO_TUNING.rim : 1));
  return drawFleet(rules, random, (berth, { name }) => berthWeight(berth, name === decoy.name ? open : hidden));
}
