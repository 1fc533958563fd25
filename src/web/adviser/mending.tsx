// What came of the last entry, and the ways to mend an earlier one.

import type { VNode } from 'preact';
import { cellsOf, type Heard, isReport } from '../../game/shot.js';
import type { Adviser } from '../../play/adviser/adviser.js';
import { type Correction, MOST_SLIPS } from '../../play/adviser/slips.js';
import { sized, wordAnswers, wordCorrection, wordNews } from '../../words/adviser.js';
import { t } from '../language.js';

export function LatestNews({ adviser }: { adviser: Adviser }): VNode {
  const { notes, corrections } = adviser;
  const { news, outlook } = adviser.moment;
  const words = sized(t(), notes.rules);
  const refused = news?.type === 'refused';
  // Where no one correction mends a clash, its latest answers can still be taken back.
  const suspects = refused && corrections.length === 0 ? news.conflict.slice(-MOST_SLIPS) : [];
  const offer = news?.type === 'inferred' ? t().adviser.tookFor(words.ship(news.ship)) : t().adviser.slips;

  function labelOf(correction: Correction): string {
    const { now } = correction;
    return refused || isReport(now) ? wordCorrection(words, correction) : words.ship(now.ship!);
  }

  return (
    <>
      <p class={refused ? 'small complaint' : 'small'} role="status">
        {news && wordNews(words, news)}
        {corrections.length > 0 && ` ${offer}`}
        {outlook?.odds.ok === false && ` ${t().adviser.noOdds}`}
      </p>
      {corrections.length + suspects.length > 0 && (
        <div class="buttons">
          {corrections.map((correction) => (
            <button onClick={() => void adviser.correct(correction)}>{labelOf(correction)}</button>
          ))}
          {suspects.map((heard) => (
            <TakeBackButton adviser={adviser} heard={heard} />
          ))}
        </div>
      )}
    </>
  );
}

export function TakeBackButton({ adviser, heard }: { adviser: Adviser; heard: Heard }): VNode {
  return (
    <button onClick={() => void adviser.takeBack(cellsOf(heard)[0])}>
      {t().adviser.takeBack(wordAnswers(t(), [heard]))}
    </button>
  );
}

/** The latest first, under the numbers that their cells bear. A press lights a volley, and offers to take it back. */
export function EarlierReports({ adviser }: { adviser: Adviser }): VNode {
  const { notes, recalled } = adviser;
  const buttons = notes.answers.map((heard, index) => (
    <button key={index} aria-pressed={heard === recalled} onClick={() => adviser.choose(cellsOf(heard)[0])}>
      {`${index + 1} · ${wordAnswers(sized(t(), notes.rules), [heard])}`}
    </button>
  ));
  return (
    <div class="earlier-reports" role="group" aria-label={t().adviser.reports}>
      <span class="small">{t().adviser.reports}</span>
      {buttons.reverse()}
    </div>
  );
}
