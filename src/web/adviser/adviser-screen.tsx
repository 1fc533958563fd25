import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { countKinds } from '../../game/rules.js';
import { Adviser } from '../../play/adviser/adviser.js';
import { NOTES } from '../../storage/notes.js';
import { coaching } from '../background.js';
import { wordKind } from '../battle/rules-line.js';
import { RulesForm } from '../../play/rules-form.js';
import { LetteringTick } from '../controls/lettering-tick.js';
import { Scene } from '../controls/scene.js';
import { BegunList, realBoardItems } from '../home/begun-list.js';
import { RulesFields } from '../home/rules-form.js';
import { t } from '../language.js';
import { go } from '../route.js';
import { freshSeed } from '../seeds.js';
import { settings } from '../settings.js';
import { store } from '../store.js';
import { RealBoard } from './real-board.js';
import './adviser.css';

const adviserOf = (id: string): Adviser => new Adviser(store.of(NOTES), id, coaching);

export function AdviserScreen({ id = '' }: { id?: string }): VNode {
  const adviser = useMemo(() => adviserOf(id), [id]);
  return adviser.begun ? <RealBoard adviser={adviser} /> : <Opening />;
}

function Opening(): VNode {
  const [form] = useState(() => new RulesForm(signal(settings.value.rules)));

  function begin(): void {
    if (form.refusal) return;
    const id = freshSeed();
    void adviserOf(id).begin(form.rules);
    go(`adviser/${id}`);
  }

  return (
    <div class="adviser-opening">
      <div class="card">
        <Scene>
          <h1>{t().adviser.title}</h1>
        </Scene>
        <div class="card-body">
          <p>{t().adviser.about}</p>
          <RulesFields form={form} />
          <p class="small">{t().format.list(countKinds(form.rules.fleet).map(wordKind))}</p>
          <LetteringTick />
          <button class="primary large" aria-disabled={!!form.refusal} onClick={begin}>
            {t().adviser.begin}
          </button>
        </div>
      </div>
      <BegunList title={t().adviser.begun} items={realBoardItems('all')} />
    </div>
  );
}
