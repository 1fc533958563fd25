import type { VNode } from 'preact';
import { lastShotsBy, type SeatNumber, type Shot } from '../../game/shot.js';
import type { View } from '../../game/view.js';
import { lastReportBy } from '../../play/reports.js';
import { sidesOf } from '../../play/status.js';
import { tallyOf } from '../../play/tally.js';
import { type Names, wordAnswer, wordTally } from '../../words/game.js';
import { t } from '../language.js';
import { type Picking, ReportButton } from './report-button.js';

/** Each side's last turn, or its tally once the game is over. */
export function Latest({ view, names, picking }: { view: View; names: Names; picking: Picking }): VNode {
  function newsOf(side: SeatNumber): VNode | string {
    if (view.phase === 'over') return wordTally(t(), tallyOf(view, side));
    const report = lastReportBy(view, side);
    return report ? <ReportButton report={report} picking={picking} /> : <Turn shots={lastShotsBy(side, view.shots)} />;
  }

  return (
    <dl class="latest">
      {sidesOf(view).map((side) => (
        <div>
          <dt>{names[side]}</dt>
          <dd>{newsOf(side)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Several shots have room only for their cells, each with the shape of its outcome. */
function Turn({ shots }: { shots: readonly Shot[] }): VNode {
  if (shots.length === 0) return <>–</>;
  if (shots.length === 1) return <span class={`shot ${shots[0].outcome}`}>{wordAnswer(t(), shots[0])}</span>;
  return (
    <span class="volley">
      {shots.map((shot) => (
        <span
          class={`shot ${shot.outcome}`}
          role="img"
          aria-label={wordAnswer(t(), shot)}
          title={wordAnswer(t(), shot)}
        >
          {t().cell(shot.cell)}
        </span>
      ))}
    </span>
  );
}
