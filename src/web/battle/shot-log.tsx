import type { VNode } from 'preact';
import type { Shot } from '../../game/shot.js';
import { type Names, wordAnswer } from '../../words/game.js';
import { t } from '../language.js';

export function ShotLog({ shots, names }: { shots: readonly Shot[]; names: Names }): VNode {
  return (
    <section class="card log">
      <h2>{t().shotLog}</h2>
      <div role="log" aria-label={t().shotLog} tabIndex={0}>
        <ol>
          {shots.map((shot) => (
            <li class={shot.outcome}>
              <b>{names[shot.by]}</b> {wordAnswer(t(), shot)}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
