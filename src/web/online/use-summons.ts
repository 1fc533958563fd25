import { useLayoutEffect } from 'preact/hooks';
import { shotsBy } from '../../game/shot.js';
import type { Seat } from '../../play/seat.js';
import { statusOf } from '../../play/status.js';
import { endSummons, summon, type Summons } from './attention.js';

/** Calls the player back to a hidden tab when their opponent arrives, and once for each move that falls to them. */
export function useSummons(seat: Seat | undefined): void {
  useLayoutEffect(() => {
    if (!seat) return;
    let before = standingAt(seat);
    if (before.due) summon(seat, before.due);
    const stop = seat.subscribe(() => {
      const now = standingAt(seat);
      if (now.due && (now.due !== before.due || now.fired !== before.fired)) summon(seat, now.due);
      else if (before.alone && !now.alone) summon(seat, 'friendJoined');
      else if (before.due && !now.due) endSummons(seat);
      before = now;
    });
    return () => {
      stop();
      endSummons(seat);
    };
  }, [seat]);
}

/** `fired` tells one turn from the next, in case the opponent's turn between them was never seen. */
function standingAt({ view, table }: Seat): { alone: boolean; due?: Summons; fired: number } {
  const alone = view.you !== null && !!table?.waiting;
  const fired = shotsBy(view.you ?? 0, view.shots).length;
  const { code } = statusOf(view, table);
  if (code === 'your-turn') return { alone, fired, due: 'yourTurn' };
  return { alone, fired, due: code === 'place' && !alone ? 'placeTitle' : undefined };
}
