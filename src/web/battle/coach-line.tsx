import { proxy } from 'comlink';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isOver } from '../../game/score.js';
import type { SeatNumber } from '../../game/shot.js';
import type { News, Side } from '../../play/review/work.js';
import { wordVerdict } from '../../words/review.js';
import { startWorker } from '../background.js';
import { t } from '../language.js';
import { games } from '../store.js';

/** The review's first sentence on one seat's shots in a finished game. A `name` stands for "you". */
export function CoachLine({ id, seat, name }: { id: string; seat: SeatNumber; name?: string }): VNode | null {
  const record = games.get(id)?.record;
  const judgeable = !!record && isOver(record) && record.shots.some(({ by }) => by === seat);
  const [sides, setSides] = useState<readonly Side[]>();
  useEffect(() => {
    if (!judgeable) return;
    // A worker of its own, so that a rematch never waits for it, and the rest of the review can be left undone.
    const { remote, stop } = startWorker();
    function hear(news: News): void {
      if (!news.sides) return;
      setSides(news.sides);
      stop();
    }
    void remote.review(record, seat, proxy(hear));
    return stop;
  }, [id, judgeable]);

  if (!judgeable) return null;
  const summary = sides?.find((side) => side.seat === seat)?.summary;
  return (
    <p class="coach-line" aria-live="polite">
      <b>{t().coach}</b> {summary ? wordVerdict(t(), summary, name) : t().coachThinking}
    </p>
  );
}
