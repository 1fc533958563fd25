import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { pictureOf } from '../../play/picture.js';
import { wordFindings } from '../../words/memory.js';
import { rulesIntroduced } from '../battle/rules-line.js';
import { admiral } from '../battle/start.js';
import { Board } from '../board/board.js';
import { drawPicture } from '../board/draw-picture.js';
import { ConfirmButton } from '../controls/buttons.js';
import { Scene } from '../controls/scene.js';
import { t } from '../language.js';
import { go } from '../route.js';
import { changeSettings, settings } from '../settings.js';
import { games as storedGames } from '../store.js';
import { useFindings } from './memory-note.js';
import './admiral.css';

/** What the admiral knows of the player, under the rules of a game, or else those chosen on the first screen. */
export function MemoryScreen({ gameId = '' }: { gameId?: string }): VNode {
  const rules = storedGames.summary(gameId)?.record.rules ?? settings.value.rules;
  const { studying, findings } = useFindings(rules);
  const { games, habit, details } = wordFindings(t(), findings);
  const heading = useRef<HTMLHeadingElement>(null);
  const words = t().memory;

  function challenge(): void {
    changeSettings({ rules, level: 'admiral' });
    go('');
  }

  function forget(): void {
    void admiral.forget(rules);
    heading.current?.focus();
  }

  return (
    <div class="memory">
      <div class="card">
        <Scene>
          <h1 ref={heading} tabIndex={-1}>
            {words.title}
          </h1>
        </Scene>
        <div class="card-body" role="status">
          <p>{studying ? words.studying : games}</p>
          {!studying && <p class="habit">{habit}</p>}
          {details.map((detail) => (
            <p>{detail}</p>
          ))}
          <p class="small">{rulesIntroduced(rules)}</p>
        </div>
      </div>
      <section class="map">
        <h2>{words.map}</h2>
        <Board
          {...drawPicture(pictureOf(new TargetingGrid(rules), { chances: findings?.chances }))}
          label={words.map}
        />
        {findings && <p class="small">{words.mapKey}</p>}
      </section>
      <div class="deeds">
        <div class="buttons">
          <button class="primary large" onClick={challenge}>
            {words.challenge}
          </button>
          {findings && <ConfirmButton label={words.forget} question={words.forgetSure} onConfirm={forget} />}
        </div>
        <p class="small">{words.fair}</p>
      </div>
    </div>
  );
}
