import type { Cell } from '../../game/cell.js';
import type { Rules } from '../../game/rules.js';
import type { Placement } from '../../game/berths.js';

export const MEMORY_FORMAT = 'battleship-memory';
export const MEMORY_VERSION = 1;

/** How many of each are kept, which bounds a memory's size. */
export const KEPT = { fleets: 12, ownHunts: 6, hunts: 40 } as const;

/** What `admiral` knows of one opponent under one set of rules. It is plain data, and its lists are oldest first. */
export interface Memory {
  readonly format: typeof MEMORY_FORMAT;
  readonly version: typeof MEMORY_VERSION;
  readonly rules: Rules;
  /** How many games it has learnt from. */
  readonly games: number;
  /** Where the opponent hid. */
  readonly fleets: readonly (readonly Placement[])[];
  /** Where the opponent fired, in order, apart from following up a hit. */
  readonly hunts: readonly (readonly Cell[])[];
  /** Where `admiral` fired, which the opponent saw and may hide from. */
  readonly ownHunts: readonly (readonly Cell[])[];
  /** For each way of reusing a fleet, and for `fresh`, the fleets that it has explained; older ones count less. */
  readonly reuse: Readonly<Record<string, number>>;
  /** For each style, the chance that the opponent makes fresh fleets that way. */
  readonly styles: Readonly<Record<string, number>>;
  /** By how many shots hiding from their hunts has lately put off the finding of a ship. */
  readonly hidingGain: number;
}
