import type { VNode } from 'preact';
import { DIFFICULTIES } from '../../../puzzle/deduction/step.js';
import { makeLinkName } from '../../../puzzle/formats/code.js';
import { Icon, type IconName } from '../../controls/icon.js';
import { ShareLink } from '../../controls/share-link.js';
import { t } from '../../language.js';
import { puzzles } from '../../storage/puzzles.js';
import type { Opened } from '../open-puzzle.js';
import { Calendar } from './calendar.js';
import { isDay } from './days.js';
import { sizeName, storedEfforts } from './efforts.js';
import type { Kind } from './kind-choice.js';
import { bestOf, streakOf } from './records.js';
import { clockFace } from './stopwatch.js';
import { useToday } from './use-today.js';

/** What lies below the puzzle: the calendar, the best times at the chosen size, and ways to pass a puzzle on. */
export function Cards({ code, puzzle, kind }: Opened & { kind: Kind }): VNode {
  const { level, day = '' } = puzzles.get(code) ?? {};
  const today = useToday();
  const efforts = storedEfforts();
  const streak = streakOf(efforts, today);

  return (
    <div class="puzzle-cards">
      <div class="card">
        <div class="daily-head">
          <h2>{t().puzzle.daily}</h2>
          {streak > 0 && <b>{t().habit.streak(streak)}</b>}
        </div>
        <Calendar efforts={efforts} today={today} open={isDay(day) ? day : undefined} />
        <p class="small">{t().habit.streakRule}</p>
      </div>

      <div class="card">
        <h2>
          {t().habit.bestTimes} <span class="small">{sizeName(kind.size)}</span>
        </h2>
        <dl class="best-times">
          {DIFFICULTIES.map((each) => {
            const time = bestOf(efforts, sizeName(kind.size), each)?.time;
            return (
              <div>
                <dt>{t().puzzle.levels[each]}</dt>
                <dd>{time === undefined ? '–' : clockFace(time)}</dd>
              </div>
            );
          })}
        </dl>
        <p class="small">{t().habit.bestRule}</p>
      </div>

      <div class="card">
        <h2>{t().puzzle.share}</h2>
        <ShareLink link={new URL(`#/puzzle/${makeLinkName(puzzle, level)}`, location.href).href} />
        <div>
          <button class="way" onClick={() => print()}>
            <Icon name="print" />
            <b>{t().habit.print}</b>
          </button>
          <WayTo path={`puzzle/sheet/6/${kind.size}/${kind.level}`} icon="grid" name={t().habit.sheet} />
          <WayTo path="puzzle-entry" icon="pencil" name={t().entry.title} />
          <WayTo path="puzzle/lesson" icon="book" name={t().habit.lesson} />
        </div>
      </div>
    </div>
  );
}

function WayTo({ path, icon, name }: { path: string; icon: IconName; name: string }): VNode {
  return (
    <a class="way" href={`#/${path}`}>
      <Icon name={icon} />
      <b>{name}</b>
    </a>
  );
}
