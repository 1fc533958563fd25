import type { VNode } from 'preact';
import { lastShotsBy, type Shot, shotsBy } from '../../game/shot.js';
import type { View } from '../../game/view.js';
import { sidesOf } from '../../play/status.js';
import { tallyOf } from '../../play/tally.js';
import { type Names, wordAnswer, wordTally } from '../../words/game.js';
import { t } from '../language.js';

/** Each side's last turn, or its tally once the game is over. */
export function Latest({ view, names }: { view: View; names: Names }): VNode {
  return (
    <dl class="latest">
      {sidesOf(view).map((side) => (
        <div>
          <dt>{names[side]}</dt>
          <dd>
            {view.phase === 'over' ? (
              wordTally(t(), tallyOf(shotsBy(side, view.shots)))
            ) : (
              <Turn shots={lastShotsBy(side, view.shots)} />
            )}
          </dd>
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
          {shot.cell}
        </span>
      ))}
    </span>
  );
}
