import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lastShotsBy, otherSeat } from '../../game/shot.js';
import type { HotSeat } from '../../play/hot-seat.js';
import { scoreOf } from '../../play/tally.js';
import { type Names, wordAnswer } from '../../words/game.js';
import { t } from '../language.js';

/** What both players may see while the screen changes hands. */
export function Cover({ seat, names }: { seat: HotSeat; names: Names }): VNode {
  const { view, due } = seat;
  const other = otherSeat(due);
  const words = t().twoPlayers;
  const task = view.phase === 'placing' ? words.toPlace : words.toFire;
  const news = lastShotsBy(other, view.shots).map((shot) => wordAnswer(t(), shot));
  const heading = useRef<HTMLHeadingElement>(null);
  // The heading takes the keyboard, not the button, so that one Enter too many lifts nothing.
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class={`cover seat-${due}`}>
      <span class="pennant" aria-hidden="true">
        {due + 1}
      </span>
      <h1 ref={heading} tabIndex={-1}>
        {words.passTo(names[due])}
      </h1>
      <p>{task(names[due], names[other])}</p>
      <button onClick={() => seat.uncover()}>{words.uncover(names[due])}</button>
      {news.length > 0 && (
        <dl>
          <dt>{names[other]}</dt>
          <dd>{t().format.list(news)}</dd>
        </dl>
      )}
      {view.round > 1 && <p>{t().score(scoreOf(view))}</p>}
    </div>
  );
}
