import type { Cell } from '../game/cell.js';
import type { GameRecord } from '../game/record.js';
import { otherSeat, type SeatNumber, type Shot, shotsBy } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';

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

/** One turn, with what its shooter knew before it. */
export interface Turn {
  readonly start: number;
  readonly known: TargetingGrid;
  readonly volley: readonly Cell[];
  /** How many cells were called. A winning volley is recorded only up to the last sinking. */
  readonly size: number;
}

/** The turn that a shot belongs to. */
export function turnAt({ rules, shots }: Played, index: number): Turn {
  const { by } = shots[index];
  const salvo = rules.turns === 'salvo';
  let start = index;
  let end = index + 1;
  while (salvo && shots[start - 1]?.by === by) start--;
  while (salvo && shots[end]?.by === by) end++;
  const earlier = shots.slice(0, start);
  const lost = shotsBy(otherSeat(by), earlier).filter(({ outcome }) => outcome === 'sunk').length;
  const volley = shots.slice(start, end).map(({ cell }) => cell);
  return {
    start,
    volley,
    known: new TargetingGrid(rules, shotsBy(by, earlier)),
    size: salvo ? rules.fleet.length - lost : 1,
  };
}

/** The dummy of a shooting-only arena game makes no choices, so there is nothing to judge. */
export function isJudged({ players, fleets }: Played, seat: SeatNumber): boolean {
  const player = players?.[seat];
  const named = player?.kind === 'bot' && player.name === 'target';
  return !(named && seat === 1 && JSON.stringify(fleets?.[0]) === JSON.stringify(fleets?.[1]));
}

export function countJudged(played: Played): number {
  return played.shots.filter(({ by }) => isJudged(played, by)).length;
}
