import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { otherSeat } from '../../game/shot.js';
import type { View } from '../../game/view.js';
import type { SharedTable } from '../../play/seat.js';
import { tableStatusOf } from '../../play/status.js';
import { wordStakes, wordStrength, wordTerms } from '../../words/online.js';
import { t } from '../language.js';
import { isolate, wordRatingChange } from './players.js';

/** The connection, the clock and the opponent's presence, and whether the game counts. */
export function TableStatus({ table, view }: { table: SharedTable; view: View }): VNode {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const { news, claimIn, timeLeft, stoppedAt } = tableStatusOf(table, view, Date.now());
  const terms = termsAt(table, view);
  return (
    <div class={`table-status ${news}`}>
      <span role="status">{t().tableNews[news]}</span>
      {table.ratings && view.you !== null && <strong>{wordRatingChange(table.ratings[view.you])}</strong>}
      {table.nextLink && (
        <a class="button primary" href={new URL(table.nextLink).hash}>
          {t().toRematch}
        </a>
      )}
      {!!claimIn && <span role="timer">{t().claimIn(claimIn)}</span>}
      {claimIn === 0 && (
        <button class="primary" onClick={() => void table.claim()}>
          {t().claim}
        </button>
      )}
      {timeLeft !== undefined && (
        <b role="timer" class={timeLeft <= 10 ? 'complaint' : ''}>
          {t().seconds(timeLeft)}
        </b>
      )}
      {stoppedAt !== undefined && <span>{t().clockStopped(stoppedAt)}</span>}
      {terms && <span class="stakes">{terms}</span>}
    </div>
  );
}

/** Two strangers whose fleets are ready go straight to battle, so the terms are told there too, in less room. */
function termsAt(table: SharedTable, { you, phase }: View): string | undefined {
  if (table.ratings || (phase === 'playing' && !table.strangers)) return undefined;
  if (you === null || phase === 'over') return wordStakes(t(), table);
  const rival = table.players[otherSeat(you)];
  const strength = wordStrength(t(), table.strengths[otherSeat(you)]);
  if (phase === 'playing' && strength) return `${strength} · ${wordStakes(t(), table)}`;
  return wordTerms(t(), table, you, rival ? isolate(rival.name) : undefined);
}
