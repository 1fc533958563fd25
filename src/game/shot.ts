import type { Cell } from './cell.js';

export type SeatNumber = 0 | 1;

export function otherSeat(seat: SeatNumber): SeatNumber {
  return seat === 0 ? 1 : 0;
}

export const OUTCOMES = ['miss', 'hit', 'sunk'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What the owner of a fleet says about a cell that was fired at. */
export interface Answer {
  readonly cell: Cell;
  readonly outcome: Outcome;
  /** Named when sunk, and on a hit if the rules reveal it. */
  readonly ship?: string;
}

export interface Shot extends Answer {
  readonly by: SeatNumber;
}

export function shotsBy(seat: SeatNumber, shots: readonly Shot[]): Shot[] {
  return shots.filter((shot) => shot.by === seat);
}

/** A seat's latest unbroken run of shots: one shot, a volley, or a streak of hits. */
export function lastShotsBy(seat: SeatNumber, shots: readonly Shot[]): Shot[] {
  const end = shots.findLastIndex((shot) => shot.by === seat) + 1;
  return shots.slice(shots.slice(0, end).findLastIndex((shot) => shot.by !== seat) + 1, end);
}
