import type { VNode } from 'preact';
import { t } from '../../language.js';
import { timings } from '../../storage/timings.js';
import { storedEfforts } from './efforts.js';
import { bestOf, streakOf } from './records.js';
import { clockFace } from './stopwatch.js';
import { useToday } from './use-today.js';

/** What a solved puzzle earned. */
export function Afterword({ code }: { code: string }): VNode {
  const today = useToday();
  const efforts = storedEfforts();
  const own = efforts.find((effort) => effort.code === code);
  const spent = timings.get(code)?.spent ?? 0;
  const isBest = own?.time === spent && bestOf(efforts, own.size, own.level) === own;
  const streak = own?.day === today ? streakOf(efforts, today) : 0;
  return (
    <ul class="earned">
      {spent > 0 && <li>{clockFace(spent)}</li>}
      {isBest && <li>{t().habit.newBest}</li>}
      {streak > 0 && <li>{t().habit.streak(streak)}</li>}
    </ul>
  );
}
