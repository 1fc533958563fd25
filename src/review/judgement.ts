import type { Cell } from '../game/cell.js';
import type { GameRecord } from '../game/record.js';
import type { Answer, SeatNumber, Shot } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import type { Call } from '../game/turns.js';

/** A record, or the view of a finished game. */
export type Played = Pick<GameRecord, 'rules' | 'shots' | 'reports'> &
  Partial<Pick<GameRecord, 'fleets' | 'players' | 'ending'>>;

/** In shots. A cell half as good as the best costs about 0.2 in `classic`, and leaving a wounded ship 0.1 to 0.2 in `standard`. */
const GRADES = { slip: 0.1, mistake: 0.4, blunder: 0.7 } as const;
export type Grade = 'sound' | keyof typeof GRADES;

export function gradeOf(cost: number): Grade {
  return (['blunder', 'mistake', 'slip'] as const).find((grade) => cost >= GRADES[grade]) ?? 'sound';
}

/** Why a shot was costly, and the cell that was there to be had. */
export interface Fault {
  readonly code:
    'known-empty' | 'no-fit' | 'left-wounded' | 'wrong-side' | 'left-totals' | 'bunched' | 'cramped' | 'off-pattern';
  readonly better: Cell;
  readonly betterChance: number;
  /** The earlier shots, or the others of its volley, that show the cause. */
  readonly because: readonly Cell[];
  /** Where they show the cause: the ways for a ship afloat to lie over the shot, and over the better cell. */
  readonly ways?: readonly [own: number, better: number];
}

/** A shot, judged by what the shooter knew when calling it. */
export interface Judgement extends Shot {
  /** Its place among all the shots of the game, from 0. */
  readonly index: number;
  /** The place of the first shot that was called with it. */
  readonly turnStart: number;
  /** The cells that were called together. */
  readonly volley: readonly Cell[];
  /** 1 or 0. Where only totals are told and the fleet is still secret, its share of the volley's hits. */
  readonly hit: number;
  /** The extra shots that it is expected to add to the game. */
  readonly cost: number;
  /** The mean cost of the open cells in its place. */
  readonly blindCost: number;
  readonly chance: number;
  /** The likeliest cell, which is not always the best to fire at. */
  readonly best: Cell;
  readonly bestChance: number;
  readonly exact: boolean;
  /** The whole heat map, in reading order. */
  readonly chances: readonly number[];
  readonly fault?: Fault;
}

/** What a shooter had been told before one of the game's calls. */
export function knownAt({ rules }: Played, calls: readonly Call[], by: SeatNumber, start: number): TargetingGrid {
  const earlier = calls.filter((call) => call.by === by && call.start < start);
  return new TargetingGrid(
    rules,
    earlier.flatMap(({ told }) => told),
  );
}

/** A shot's answer, with a hit or a miss for `unknown` where the review knows which it was. */
export function inHindsight({ cell, outcome, ship, hit }: Judgement): Answer {
  if (outcome !== 'unknown' || !Number.isInteger(hit)) return { cell, outcome, ship };
  return { cell, outcome: hit === 1 ? 'hit' : 'miss' };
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
