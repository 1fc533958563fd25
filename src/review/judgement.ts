import type { Cell } from '../game/cell.js';
import type { GameRecord } from '../game/record.js';
import type { Shot } from '../game/shot.js';

/** A record, or the view of a finished game. */
export type Played = Pick<GameRecord, 'rules' | 'shots'> & Partial<Pick<GameRecord, 'fleets' | 'players'>>;

/** In shots. Below the first, a shot is sound: passing over the best cell for one half as good costs about 0.13. */
const GRADES = { slip: 0.15, mistake: 0.4, blunder: 0.7 } as const;
export type Grade = 'sound' | keyof typeof GRADES;

export function gradeOf(cost: number): Grade {
  return (['blunder', 'mistake', 'slip'] as const).find((grade) => cost >= GRADES[grade]) ?? 'sound';
}

/** Why a shot was costly, and the cell that was there to be had. */
export interface Fault {
  readonly code: 'known-empty' | 'no-fit' | 'left-wounded' | 'wrong-side' | 'bunched' | 'cramped';
  readonly better: Cell;
  readonly betterChance: number;
  /** The earlier shots, or the others of its volley, that show the cause. */
  readonly because: readonly Cell[];
}

/** A shot, judged by what the shooter knew before that turn. */
export interface Judgement extends Shot {
  /** Its place among all the shots of the game, from 0. */
  readonly index: number;
  /** The place of the first shot of its turn. */
  readonly turnStart: number;
  /** The cells of its turn. */
  readonly volley: readonly Cell[];
  /** The extra shots that it is expected to add to the game. */
  readonly cost: number;
  readonly chance: number;
  /** The likeliest cell, which is not always the best to fire at. */
  readonly best: Cell;
  readonly bestChance: number;
  readonly exact: boolean;
  /** The whole heat map, in reading order. */
  readonly chances: readonly number[];
  readonly fault?: Fault;
}
