import type { Cell } from '../../game/cell.js';
import type { Random } from '../../game/random.js';
import type { Rules } from '../../game/rules.js';
import type { Placement } from '../../game/berths.js';
import type { TargetingGrid } from '../../game/targeting-grid.js';
import type { Memory } from '../memory/format.js';

/** Weakest first. Apart from the levels themselves, so that a menu need not load them. */
export const LEVEL_NAMES = ['random', 'hunter', 'density', 'expert', 'admiral'] as const;
export type LevelName = (typeof LEVEL_NAMES)[number];

export function isLevelName(name: string): name is LevelName {
  return (LEVEL_NAMES as readonly string[]).includes(name);
}

/** A way of playing. It keeps no state, and is shown nothing but the answers to its own shots, and a memory of past games. */
export interface Level {
  place(rules: Rules, random: Random, memory?: Memory): Placement[];
  /** Chooses `count` different open cells. `random` is this shot's own, and `steady` starts alike at every shot of a game. */
  aim(targeting: TargetingGrid, count: number, random: Random, memory?: Memory, steady?: Random): Cell[];
}
