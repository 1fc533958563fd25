import type { VNode } from 'preact';
import type { SeatNumber, Shot } from '../../game/shot.js';
import { type Names, wordAnswer } from '../../words/game.js';
import { classList } from '../controls/class-list.js';
import { t } from '../language.js';

/** Every shot in order. Those that fell on the `near` side's fleet are set apart. */
export function ShotLog({ shots, names, near }: { shots: readonly Shot[]; names: Names; near: SeatNumber }): VNode {
  return (
    <section class="card log">
      <h2>{t().shotLog}</h2>
      {shots.length === 0 && <p class="small">{t().noShotsYet}</p>}
      <div role="log" aria-label={t().shotLog} tabIndex={0}>
        <ol>
          {shots.map((shot) => (
            <li class={classList(shot.by !== near && 'incoming')}>
              <b>{names[shot.by]}</b> <span class={`shot ${shot.outcome}`}>{wordAnswer(t(), shot)}</span>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
