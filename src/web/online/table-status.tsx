import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SharedTable } from '../../match/seat.js';
import { t } from '../messages.js';

/** The connection, the clock and the opponent's presence, in one line. */
export function TableStatus({ table, over }: { table: SharedTable; over: boolean }): VNode {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const left = (time: number): number => Math.max(0, Math.ceil((time - Date.now()) / 1000));
  const open = table.connection === 'open';
  const away = open && !table.waiting && table.claimAt !== undefined ? left(table.claimAt) : undefined;

  function news(): string {
    if (away !== undefined) return over ? t.refusals['opponent-left'] : t.away;
    return open && table.rematch ? t.rematchIs[table.rematch] : t.connection[table.connection];
  }

  return (
    <div class={`table-status ${open && away === undefined ? 'well' : 'unwell'}`}>
      <span role="status">{news()}</span>
      {!over && away !== undefined && away > 0 && <span role="timer">{t.claimIn(away)}</span>}
      {!over && away === 0 && (
        <button class="primary" onClick={() => void table.claim()}>
          {t.claim}
        </button>
      )}
      {open && table.deadline !== undefined && (
        <b role="timer" class={left(table.deadline) <= 10 ? 'complaint' : ''}>
          {t.seconds(left(table.deadline))}
        </b>
      )}
    </div>
  );
}
