import { isOver } from '../game/score.js';
import { otherSeat, type SeatNumber } from '../game/shot.js';
import { isYourMove, type View } from '../game/view.js';
import type { SharedTable } from './seat.js';

/** What a game is waiting for, or who has won it. */
export type Status =
  | {
      readonly code:
        | 'place'
        | 'awaiting-friend'
        | 'awaiting-stranger'
        | 'awaiting-players'
        | 'awaiting-fleet'
        | 'you-won'
        | 'drawn'
        | 'no-winner';
    }
  /** `left` counts the turn's shots, where each is answered before the next. */
  | { readonly code: 'your-turn'; readonly left?: number }
  | { readonly code: 'aiming' | 'won'; readonly seat: SeatNumber };

export function statusOf(view: View, table?: Pick<SharedTable, 'waiting' | 'strangers'>): Status {
  const { winner, turn, you } = view;
  if (winner === null && isOver(view)) return { code: view.ending === 'draw' ? 'drawn' : 'no-winner' };
  if (winner !== null) return winner === you ? { code: 'you-won' } : { code: 'won', seat: winner };
  if (turn !== null) return turn === you ? { code: 'your-turn', left: view.left } : { code: 'aiming', seat: turn };
  if (isYourMove(view)) return { code: 'place' };
  if (you === null) return { code: 'awaiting-players' };
  if (!table?.waiting) return { code: 'awaiting-fleet' };
  return { code: table.strangers ? 'awaiting-stranger' : 'awaiting-friend' };
}

/** The viewer's seat, then the other. A spectator looks over the shoulder of seat 0. */
export function sidesOf({ you }: Pick<View, 'you'>): readonly [near: SeatNumber, far: SeatNumber] {
  return [you ?? 0, otherSeat(you ?? 0)];
}

export interface TableStatus {
  /** The one thing most worth saying. */
  readonly news:
    | 'connected'
    | 'reconnecting'
    | 'closed'
    | 'away'
    | 'left'
    | 'player-away'
    | `rematch-${'asked' | 'offered' | 'begun'}`;
  /** Seconds until the win can be claimed: 0 once it can. */
  readonly claimIn?: number;
  /** Seconds on the clock. */
  readonly timeLeft?: number;
  /** Seconds on a clock that stands still. */
  readonly stoppedAt?: number;
}

export function tableStatusOf(
  table: SharedTable,
  { phase, you }: Pick<View, 'phase' | 'you'>,
  now: number,
): TableStatus {
  if (table.connection !== 'open') return { news: table.connection };
  if (table.nextLink) return { news: 'rematch-begun' };
  const secondsTo = (time: number): number => Math.max(0, Math.ceil((time - now) / 1000));
  const timeLeft = table.deadline === undefined ? undefined : secondsTo(table.deadline);
  const stoppedAt = table.clockStopped === undefined ? undefined : Math.ceil(table.clockStopped / 1000);
  if (table.claimAt !== undefined && !table.waiting) {
    return phase === 'over'
      ? { news: 'left' }
      : { news: 'away', claimIn: secondsTo(table.claimAt), timeLeft, stoppedAt };
  }
  if (table.someoneAway && you === null && phase !== 'over') return { news: 'player-away', timeLeft, stoppedAt };
  return { news: table.rematch ? `rematch-${table.rematch}` : 'connected', timeLeft };
}
