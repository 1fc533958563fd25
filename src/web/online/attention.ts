import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { shotsBy } from '../../game/shot.js';
import type { Seat } from '../../play/seat.js';
import { statusOf } from '../../play/status.js';
import { t } from '../language.js';
import { settings } from '../settings.js';
import { notify, withdrawNotification } from './notifications.js';

/** Why a hidden tab wants its player back. Each is the name of a sentence. */
type Summons = 'yourTurn' | 'placeTitle' | 'friendJoined';

/** By who calls: a seat on the screen, or the id of a game that is not. */
const callers = new Map<unknown, Summons>();
/** The latest of them. */
const summons = signal<Summons>();

const turnIcon = document.createElement('link');
turnIcon.rel = 'icon';
turnIcon.href = new URL('./turn-icon.svg', import.meta.url).href;
let usualIcons: Element[] = [];

document.addEventListener('visibilitychange', () => {
  if (!document.hidden) for (const caller of callers.keys()) endSummons(caller);
});

export function pageTitle(): string {
  return summons.value ? `● ${t()[summons.value]} – ${t().title}` : t().title;
}

/** Says it in the tab's title and icon, and in a notification if they were asked for. A tab in sight needs none. */
export function summon(caller: unknown, reason: Summons): void {
  if (!document.hidden) return;
  if (!summons.peek()) {
    // Of several icons a browser picks as it likes, so the others must go.
    usualIcons = [...document.querySelectorAll('link[rel=icon]')];
    for (const icon of usualIcons) icon.remove();
    document.head.append(turnIcon);
  }
  callers.set(caller, reason);
  summons.value = reason;
  if (settings.value.notify) notify(t()[reason], t().title);
}

export function endSummons(caller: unknown): void {
  if (!callers.delete(caller)) return;
  summons.value = [...callers.values()].at(-1);
  if (callers.size > 0) return;
  turnIcon.replaceWith(...usualIcons);
  withdrawNotification();
}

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
