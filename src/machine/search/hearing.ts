// The searches' fast twin of what a fleet answers to one shot. A property test holds it to the ocean's own answer.

import type { Rules } from '../../game/rules.js';

export const MISS = 0;
const NAMELESS_HIT = 1;

/** For a shot that strikes a ship of some group, a number for each answer that the shooter can tell from the others. */
export function hearStrike({ reveal }: Rules, group: number, sinks: boolean): number {
  if (sinks && reveal !== 'never') return -1 - group;
  return reveal === 'hit' ? 1 + group : NAMELESS_HIT;
}
