import type { Cell } from './cell.js';

export type PlacingRefusal =
  | { readonly code: 'ship-off-grid' | 'wrong-shape'; readonly ship: string }
  | { readonly code: 'overlap' | 'touching'; readonly ship: string; readonly other: string }
  | { readonly code: 'wrong-fleet' };

export type AimingRefusal = { readonly code: 'off-grid' | 'already-shot' | 'called-twice'; readonly cell: Cell };

/** Why a game turned an action down. */
export type Refusal =
  | PlacingRefusal
  | AimingRefusal
  | { readonly code: 'wrong-count'; readonly expected: number }
  | { readonly code: 'already-placed' | 'not-started' | 'not-your-turn' | 'game-over' };

/** `no-room` is proved. `too-crowded` means that the search ran out of work first. */
export type RoomRefusal = { readonly code: 'no-room' | 'too-crowded' };
