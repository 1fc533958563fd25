import type { VNode } from 'preact';
import type { View } from '../../game/view.js';
import { reportsIn } from '../../play/reports.js';
import { sidesOf } from '../../play/status.js';
import { type Names, wordAnswer } from '../../words/game.js';
import { classList } from '../controls/class-list.js';
import { t } from '../language.js';
import { type Picking, ReportButton } from './report-button.js';

/** Every shot in order, or with totals only every volley. Those that fell on the near side's fleet are set apart. */
export function ShotLog({ view, names, picking }: { view: View; names: Names; picking: Picking }): VNode {
  const [near] = sidesOf(view);
  const reports = reportsIn(view);
  const answered = view.shots.filter(({ outcome }) => outcome !== 'unknown');
  return (
    <section class="card log">
      <h2>{t().shotLog}</h2>
      {view.shots.length === 0 && <p class="small">{t().noShotsYet}</p>}
      {reports.length > 0 && <p class="small">{t().pickReport}</p>}
      <div role="log" aria-label={t().shotLog} tabIndex={0}>
        <ol>
          {reports.map((report) => (
            <li class={classList(report.by !== near && 'incoming')}>
              <ReportButton report={report} picking={picking}>
                <b>{names[report.by]}</b> <span class="small">{report.cells.map(t().cell).join(' ')}</span>{' '}
              </ReportButton>
            </li>
          ))}
          {answered.map((shot) => (
            <li class={classList(shot.by !== near && 'incoming')}>
              <b>{names[shot.by]}</b> <span class={`shot ${shot.outcome}`}>{wordAnswer(t(), shot)}</span>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
