import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LIMITS } from '../../game/rules.js';
import { lastShotsBy, otherSeat } from '../../game/shot.js';
import { lastReplyIn } from '../../game/view.js';
import { lastReportBy } from '../../play/reports.js';
import type { TwoPlayerGame } from '../../play/two-player-game.js';
import { type Names, wordAnswer, wordLastReply, wordReport, wordScore } from '../../words/game.js';
import { t } from '../language.js';

/** What both players may see while the screen changes hands. */
export function Cover({ game, names }: { game: TwoPlayerGame; names: Names }): VNode {
  const { view, due } = game;
  const other = otherSeat(due);
  const words = t().twoPlayers;
  const task = view.phase === 'placing' ? words.toPlace : words.toFire;
  const report = lastReportBy(view, other);
  const news = report ? [wordReport(t(), report)] : lastShotsBy(other, view.shots).map((shot) => wordAnswer(t(), shot));
  const lastReply = wordLastReply(t(), lastReplyIn(view), view.you, names);
  const heading = useRef<HTMLHeadingElement>(null);
  const button = useRef<HTMLButtonElement>(null);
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
      <button ref={button} onClick={() => game.uncover()}>
        {words.uncover(names[due])}
      </button>
      {view.phase === 'placing' && (
        <label>
          {words.yourName}
          <input
            defaultValue={view.givenNames?.[due]}
            placeholder={t().player(due + 1)}
            maxLength={LIMITS.maxNameLength}
            autocomplete="off"
            onInput={({ currentTarget }) => game.rename(due, currentTarget.value)}
            onKeyUp={({ key }) => key === 'Enter' && button.current?.focus()}
          />
        </label>
      )}
      {news.length > 0 && (
        <dl>
          <dt>{names[other]}</dt>
          <dd>{t().format.list(news)}</dd>
        </dl>
      )}
      {lastReply && <p>{lastReply}</p>}
      {view.round > 1 && <p>{wordScore(t(), view, names)}</p>}
    </div>
  );
}
