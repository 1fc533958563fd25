import type { VNode } from 'preact';
import type { GameRecord } from '../../game/record.js';
import { pictureBefore } from '../../play/picture.js';
import { gradeOf } from '../../review/judgement.js';
import type { Summary } from '../../review/summary.js';
import { wordLesson, wordVerdict } from '../../words/review.js';
import { t } from '../language.js';
import { GradeSign } from './grades.js';
import { Sketch } from './sketch.js';

interface Props {
  readonly record: GameRecord;
  readonly summary: Summary;
  readonly name: string;
  /** Whether these were the reader's own shots. */
  readonly own: boolean;
  readonly show: (index: number, trying?: boolean) => void;
}

/** One side's verdict and lessons. */
export function VerdictCard({ record, summary, name, own, show }: Props): VNode {
  const figures = [
    [t().skill, String(summary.skill)],
    [t().accuracy, t().format.percent(summary.accuracy)],
    [t().costly, String(summary.costlyShots)],
  ];
  return (
    <section class="card verdict-card">
      <h2>{name}</h2>
      <p class="sentence">{wordVerdict(t(), summary, own ? undefined : name)}</p>
      <dl class="figures">
        {figures.map(([label, value]) => (
          <div>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {summary.costlyShots === 0 && <p class="small">{t().soundPlay}</p>}
      {summary.costliest.map((shot) => (
        <div class="lesson">
          <button class="quiet" onClick={() => show(shot.index)}>
            <Sketch picture={pictureBefore(record, shot, { last: [shot.cell], causes: shot.fault.because })} />
            <span>
              <b>
                <GradeSign cost={shot.cost} /> {`${shot.cell} · ${t().grades[gradeOf(shot.cost)]}`}
              </b>{' '}
              {wordLesson(t(), shot)}
            </span>
          </button>
          <button onClick={() => show(shot.index, true)}>{t().tryAgain}</button>
        </div>
      ))}
    </section>
  );
}
