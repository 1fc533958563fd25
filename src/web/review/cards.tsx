import type { VNode } from 'preact';
import { columnOf, rowOf } from '../../game/cell.js';
import type { GameRecord } from '../../game/record.js';
import { type Picture, pictureBefore, type Square } from '../../play/picture.js';
import type { FleetVerdict } from '../../review/fleet.js';
import { gradeOf } from '../../review/judgement.js';
import type { Summary } from '../../review/summary.js';
import { wordLesson, wordVerdict } from '../../words/review.js';
import { t } from '../language.js';
import { GradeSign } from './grades.js';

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
    [t().skill, summary.scored ? String(summary.skill) : '–'],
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
      {!summary.scored && <p class="small">{t().notScored}</p>}
      {summary.costlyShots === 0 && <p class="small">{t().soundPlay}</p>}
      {summary.costliest.map((shot) => (
        <div class="lesson">
          <button class="quiet" onClick={() => show(shot.index)}>
            <Sketch picture={pictureBefore(record, shot, { last: [shot.cell], causes: shot.fault.because })} />
            <span>
              <b>
                <GradeSign cost={shot.cost} /> {`${t().cell(shot.cell)} · ${t().grades[gradeOf(shot.cost)]}`}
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

/** A position at the size of a stamp. The words beside it say the same. */
function Sketch({ picture: { grid, squares } }: { picture: Picture }): VNode {
  return (
    <svg class="sketch" viewBox={`-1 -1 ${grid.width * 10 + 2} ${grid.height * 10 + 2}`} aria-hidden="true">
      {squares.filter(({ mark, last, cause }) => mark !== 'unshot' || last || cause).map(drawSquare)}
    </svg>
  );
}

const SHAPES: Record<Square['mark'], string> = {
  unshot: '',
  unknown: 'M3 3h4v4H3z',
  ship: 'M5 3l2 2-2 2-2-2z',
  miss: 'M5 5h.01',
  empty: 'M4 5h2',
  called: 'M5 2v6M2 5h6',
  hit: 'M5 2l3 3-3 3-3-3z',
  sunk: 'M3 3l4 4M7 3l-4 4',
};

function drawSquare({ cell, mark, last, cause }: Square): VNode {
  return (
    <g transform={`translate(${columnOf(cell) * 10} ${rowOf(cell) * 10})`}>
      <path class={mark} d={SHAPES[mark]} />
      {cause && <circle cx="5" cy="5" r="5" />}
      {last && <rect width="10" height="10" rx="2" />}
    </g>
  );
}

/** How long the player's fleet would last against each level. A row appears once its level has finished. */
export function FleetCard({ verdicts, done }: { verdicts: readonly FleetVerdict[]; done: boolean }): VNode {
  return (
    <section class="card fleet-card">
      <h2>{t().fleetJudged}</h2>
      <p class="small">{t().fleetMeans}</p>
      {verdicts.length > 0 && (
        <table>
          <thead>
            <tr>
              {[t().opponent, t().thisFleet, t().randomFleet].map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {verdicts.map(({ level, shots, usual }) => (
              <tr>
                <th scope="row">{t().levels[level]}</th>
                <td>{t().format.number(shots)}</td>
                <td>{t().format.number(usual)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {!done && <p class="small">{t().playingOut}</p>}
    </section>
  );
}
