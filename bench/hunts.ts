import type { Cell } from '../src/game/cell.js';
import { PRESETS, type Rules } from '../src/game/rules.js';
import type { Placement } from '../src/game/berths.js';
import { TargetingGrid } from '../src/game/targeting-grid.js';
import { estimate } from '../src/arena/statistics.js';
import { shotsToSink } from '../src/review/par.js';

/** The setting of nearly every public figure. */
export const CLASSIC: Rules = { ...PRESETS.classic, reveal: 'sunk' };

/** Fires one shot at a time until the fleet is sunk, and counts the shots. */
export function hunt(rules: Rules, fleet: readonly Placement[], aim: (targeting: TargetingGrid) => Cell): number {
  return shotsToSink(new TargetingGrid(rules), fleet, (targeting) => [aim(targeting)]);
}

/** A mean with its 95% interval. */
export function meanOf(values: readonly number[], digits = 2): string {
  const { mean, margin } = estimate(values.map((value, game) => ({ game, value })));
  return `${mean.toFixed(digits)} ±${(margin ?? 0).toFixed(digits)}`;
}
