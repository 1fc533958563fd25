import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { addDays, type Day, monthStart, weeksAround } from '../../play/puzzle/days.js';
import { begunOn, type BegunPuzzle } from '../../play/puzzle/records.js';
import { classList } from '../controls/class-list.js';
import { t } from '../language.js';

interface Props {
  readonly begun: readonly BegunPuzzle[];
  readonly today: Day;
  /** The day whose puzzle is on the screen. */
  readonly open?: Day;
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** The week starts as in the browser's region. Firefox does not tell, and gets Monday. */
function firstWeekday(): number {
  // `navigator.language` may be no valid tag, as in `en-US@posix`.
  const tag = new Intl.DateTimeFormat().resolvedOptions().locale;
  const locale: Intl.Locale & { getWeekInfo?: () => { firstDay: number } } = new Intl.Locale(tag);
  return locale.getWeekInfo?.().firstDay ?? 1;
}

function useNames(options: Intl.DateTimeFormatOptions): (day: Day) => string {
  const { locale } = t().format;
  const format = useMemo(() => new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' }), [locale]);
  return (day) => format.format(new Date(day));
}

/** A month of daily puzzles. Its days are one tab stop, with arrow keys inside. */
export function Calendar({ begun, today, open }: Props): VNode {
  const [chosen, choose] = useState(open);
  const cursor = chosen && chosen < today ? chosen : today;
  const month = monthStart(cursor);
  const weeks = weeksAround(month, useMemo(firstWeekday, []));
  const monthName = useNames({ month: 'long', year: 'numeric' });
  const dayName = useNames({ dateStyle: 'long' });
  const weekdayName = useNames({ weekday: 'short' });
  const table = useRef<HTMLTableElement>(null);
  const stepping = useRef(false);

  useLayoutEffect(() => {
    if (stepping.current) table.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    stepping.current = false;
  });

  function step(event: KeyboardEvent, day: Day): void {
    if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = addDays(day, STEPS[event.key]);
    if (next > today) return;
    stepping.current = true;
    choose(next);
  }

  function drawDay(day: Day): VNode | null {
    if (monthStart(day) !== month) return null;
    const number = Number(day.slice(-2));
    if (day > today) return <span>{number}</span>;
    const puzzle = begunOn(begun, day);
    const state = puzzle && (puzzle.solved ? t().solvedState : t().unfinished);
    return (
      <a
        href={`#/puzzle/daily/${day}`}
        class={classList(puzzle && (puzzle.solved ? 'day-solved' : 'day-begun'), day === open && 'day-open')}
        aria-label={t().format.list([dayName(day), state])}
        aria-current={day === today ? 'date' : undefined}
        tabIndex={day === cursor ? 0 : -1}
        onKeyDown={(event) => step(event, day)}
      >
        {number}
      </a>
    );
  }

  const isLast = month === monthStart(today);
  return (
    <div class="calendar">
      <div class="months">
        <button class="quiet" aria-label={t().puzzle.earlier} onClick={() => choose(monthStart(month, -1))}>
          ‹
        </button>
        <b aria-live="polite">{monthName(month)}</b>
        <button
          class="quiet"
          aria-label={t().puzzle.later}
          aria-disabled={isLast}
          onClick={() => isLast || choose(monthStart(month, 1))}
        >
          ›
        </button>
      </div>
      <table ref={table} aria-label={monthName(month)}>
        <thead>
          <tr>
            {weeks[0].map((day) => (
              <th scope="col">{weekdayName(day)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr>
              {week.map((day) => (
                <td>{drawDay(day)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ul class="calendar-key small" aria-hidden="true">
        <li>
          <i class="day-solved" /> {t().solvedState}
        </li>
        <li>
          <i class="day-begun" /> {t().unfinished}
        </li>
      </ul>
    </div>
  );
}
