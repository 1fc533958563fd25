import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { freshNotes } from '../../play/adviser/notes.js';
import { RulesForm } from '../../play/rules-form.js';
import { Seascape } from '../controls/seascape.js';
import { BegunList } from '../home/begun-list.js';
import { realBoardItems } from '../home/begun.js';
import { RulesFields } from '../home/rules-form.js';
import { t } from '../language.js';
import { go } from '../route.js';
import { freshSeed } from '../seeds.js';
import { settings } from '../settings.js';
import { keepNotes, realBoards } from '../storage/notes.js';
import { LetterRowsSwitch } from './letter-rows-switch.js';
import { RealBoard } from './real-board.js';
import './adviser.css';

export function AdviserScreen({ id = '' }: { id?: string }): VNode {
  const kept = id ? realBoards.get(id) : undefined;
  return kept ? <RealBoard id={id} notes={kept.notes} /> : <Opening />;
}

function Opening(): VNode {
  const [form] = useState(() => new RulesForm(signal(settings.value.rules)));
  const [letterRows, setLetterRows] = useState(false);

  function begin(): void {
    if (form.refusal) return;
    const id = freshSeed();
    keepNotes(id, freshNotes(form.rules, letterRows));
    go(`adviser/${id}`);
  }

  return (
    <div class="adviser-opening">
      <div class="card">
        <div class="scene">
          <h1>{t().adviser.title}</h1>
          <Seascape />
        </div>
        <div class="card-body">
          <p>{t().adviser.about}</p>
          <RulesFields form={form} />
          <LetterRowsSwitch on={letterRows} onChange={setLetterRows} />
          <button class="primary large" aria-disabled={!!form.refusal} onClick={begin}>
            {t().adviser.begin}
          </button>
        </div>
      </div>
      <BegunList title={t().adviser.begun} items={realBoardItems('all')} />
    </div>
  );
}
