import type { Cell } from '../game/cell.js';
import type { Shot } from '../game/shot.js';

/** A shot is costly only below this share of the best chance. Sound play often passes over the very best cell. */
export const COSTLY_BELOW = 0.6;

/** Why a shot was costly, and the cell that was there to be had. */
export interface Fault {
  readonly code: 'known-empty' | 'no-fit' | 'left-wounded' | 'wrong-side' | 'cramped';
  readonly better: Cell;
  readonly betterChance: number;
}

/** A shot, judged by what the shooter knew before that turn. */
export interface Judgement extends Shot {
  /** Its place among all the shots of the game, from 0. */
  readonly index: number;
  /** The place of the first shot of its turn. */
  readonly turnStart: number;
  readonly chance: number;
  readonly best: Cell;
  readonly bestChance: number;
  readonly exact: boolean;
  /** The whole heat map, in reading order. */
  readonly chances: readonly number[];
  readonly fault?: Fault;
}
