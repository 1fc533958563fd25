import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lastShotsBy, type SeatNumber, type Shot } from '../../game/shot.js';
import type { View } from '../../game/view.js';
import { lastReportBy, outcomeOf } from '../../play/reports.js';
import { play, wakeSound } from '../sound/sounds.js';

/** In seconds, between the shots of a volley. */
export const STAGGER = 0.09;
/** In seconds: the last ship goes down before the tune begins. */
const BEFORE_TUNE = 0.6;

/** What has happened before the player's eyes. What the screen found when it opened is shown at rest. */
export interface Moments {
  /** The shots of a seat's latest turn. */
  readonly freshBy: (seat: SeatNumber) => readonly Shot[];
  readonly justEnded: boolean;
}

/** Sounds each shot and the end as they come, and says what is new enough to be animated. */
export function useMoments(view: View): Moments {
  const { shots, winner, you } = view;
  const [opening] = useState(view);
  const heard = useRef(shots.length);
  const justEnded = view.phase === 'over' && opening.phase !== 'over';

  useLayoutEffect(() => {
    // A tab that catches up on several turns sounds only the last.
    const news = shots.slice(heard.current);
    heard.current = shots.length;
    if (news.length === 0) return;
    const { by } = news[news.length - 1];
    // Totals make one sound, since a sound for each shot would seem to say which of them hit.
    const report = lastReportBy(view, by);
    if (report) return play(outcomeOf(report));
    for (const [order, { outcome }] of lastShotsBy(by, news).entries()) {
      if (outcome !== 'unknown') play(outcome, order * STAGGER);
    }
  }, [shots.length]);

  useLayoutEffect(() => {
    if (!justEnded) return;
    if (winner === null) play(view.ending === 'forfeit' ? 'lost' : 'drawn', BEFORE_TUNE);
    else play(you === null || you === winner ? 'won' : 'lost', BEFORE_TUNE);
  }, [justEnded]);

  return { freshBy: (seat) => lastShotsBy(seat, shots.slice(opening.shots.length)), justEnded };
}

/** Lets the player's next click or key start the sound. */
export function useSoundOnGesture(): void {
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['click', 'keydown'])
      addEventListener(type, wakeSound, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
}
