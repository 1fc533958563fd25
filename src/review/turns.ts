import type { Cell } from '../game/cell.js';
import { otherSeat, type SeatNumber, shotsBy } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import type { Played } from './judgement.js';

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
