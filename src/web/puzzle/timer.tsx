import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { type Day, dayOf } from '../../play/puzzle/days.js';
import { begunPuzzles, bestOf, streakOf } from '../../play/puzzle/records.js';
import type { PuzzleSession } from '../../play/puzzle/session.js';
import { clockFace, TICK } from '../../play/puzzle/stopwatch.js';
import { Icon } from '../controls/icon.js';
import { t } from '../language.js';
import { changeSettings, settings } from '../settings.js';
import { store } from '../store.js';

/** The time spent on a puzzle. A press hides the figures, and the counting goes on. */
export function Timer({ session }: { session: PuzzleSession }): VNode {
  useLayoutEffect(() => {
    const tick = (): void => session.tick(!document.hidden);
    const ticking = setInterval(tick, TICK);
    document.addEventListener('visibilitychange', tick);
    tick();
    return () => {
      session.tick(false);
      clearInterval(ticking);
      document.removeEventListener('visibilitychange', tick);
    };
  }, [session]);

  const { hideTimer } = settings.value;
  const action = hideTimer ? t().puzzle.showTimer : t().puzzle.hideTimer;
  return (
    <button class="timer" title={action} onClick={() => changeSettings({ hideTimer: !hideTimer })}>
      <Icon name="clock" />
      {!hideTimer && <time>{clockFace(session.time)}</time>}
      <span class="unseen">{action}</span>
    </button>
  );
}

/** What a solved puzzle earned. */
export function Earned({ session: { code, time } }: { session: PuzzleSession }): VNode {
  const today = useToday();
  const begun = begunPuzzles(store);
  const own = begun.find((one) => one.code === code);
  const streak = own?.day === today ? streakOf(begun, today) : 0;
  return (
    <ul class="earned">
      {time > 0 && <li>{clockFace(time)}</li>}
      {own && bestOf(begun, own.size, own.level) === own && <li>{t().puzzle.newBest}</li>}
      {streak > 0 && <li>{t().puzzle.streak(streak)}</li>}
    </ul>
  );
}

/** Looks every second, since a timer set for midnight would be wrong after sleep or a change of time zone. */
export function useToday(): Day {
  const [today, setToday] = useState(dayOf(Date.now()));
  useEffect(() => {
    const looking = setInterval(() => setToday(dayOf(Date.now())), 1000);
    return () => clearInterval(looking);
  }, []);
  return today;
}
