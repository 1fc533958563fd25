import type { VNode } from 'preact';
import { begunPuzzles, bestOf, sizeName, streakOf } from '../../play/puzzle/records.js';
import type { PuzzleSession } from '../../play/puzzle/session.js';
import { clockFace } from '../../play/puzzle/stopwatch.js';
import { DIFFICULTIES, type Difficulty } from '../../puzzle/deduction/step.js';
import { makeLinkName } from '../../puzzle/formats/code.js';
import { SIZES } from '../../puzzle/generate.js';
import { Choice } from '../controls/choice.js';
import { Icon, type IconName } from '../controls/icon.js';
import { ShareLink } from '../controls/share.js';
import { t } from '../language.js';
import { store } from '../store.js';
import { Calendar } from './calendar.js';
import { useToday } from './timer.js';

export interface Kind {
  readonly size: number;
  readonly level: Difficulty;
}

export function KindChoice({ kind, onChange }: { kind: Kind; onChange: (kind: Kind) => void }): VNode {
  return (
    <>
      <Choice
        label={t().puzzle.size}
        value={kind.size}
        options={SIZES}
        names={sizeName}
        onChange={(size) => onChange({ ...kind, size })}
      />
      <Choice
        label={t().puzzle.level}
        value={kind.level}
        options={DIFFICULTIES}
        names={t().puzzle.levels}
        onChange={(level) => onChange({ ...kind, level })}
      />
    </>
  );
}

/** What lies below the puzzle: the calendar, the best times at the chosen size, and ways to pass a puzzle on. */
export function Cards({ session, kind }: { session: PuzzleSession; kind: Kind }): VNode {
  const { level, day } = session.progress;
  const today = useToday();
  const begun = begunPuzzles(store);
  const streak = streakOf(begun, today);

  return (
    <div class="puzzle-cards">
      <div class="card">
        <div class="daily-head">
          <h2>{t().puzzle.daily}</h2>
          {streak > 0 && <b>{t().puzzle.streak(streak)}</b>}
        </div>
        <Calendar begun={begun} today={today} open={day} />
        <p class="small">{t().puzzle.streakRule}</p>
      </div>

      <div class="card">
        <h2>
          {t().puzzle.bestTimes} <span class="small">{sizeName(kind.size)}</span>
        </h2>
        <dl class="best-times">
          {DIFFICULTIES.map((each) => {
            const time = bestOf(begun, sizeName(kind.size), each)?.time;
            return (
              <div>
                <dt>{t().puzzle.levels[each]}</dt>
                <dd>{time === undefined ? '–' : clockFace(time)}</dd>
              </div>
            );
          })}
        </dl>
        <p class="small">{t().puzzle.bestRule}</p>
      </div>

      <div class="card">
        <h2>{t().puzzle.share}</h2>
        <ShareLink link={new URL(`#/puzzle/${makeLinkName(session.puzzle, level)}`, location.href).href} />
        <div>
          <button class="way" onClick={() => print()}>
            <Icon name="print" />
            <b>{t().puzzle.print}</b>
          </button>
          <WayTo path={`puzzle/sheet/6/${kind.size}/${kind.level}`} icon="grid" name={t().puzzle.sheet} />
          <WayTo path="puzzle-entry" icon="pencil" name={t().entry.title} />
          <WayTo path="puzzle/lesson" icon="book" name={t().puzzle.lesson} />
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
