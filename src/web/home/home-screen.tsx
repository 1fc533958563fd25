import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { LEVEL_NAMES } from '../../machine/level-names.js';
import { MemoryNote } from '../admiral/memory-note.js';
import { startLocalGame } from '../battle/local-match.js';
import { Choice } from '../controls/choice.js';
import { t } from '../language.js';
import { OnlineForm } from '../online/online-form.js';
import { keepTablesFresh } from '../online/server.js';
import { FleetEditor } from '../placing/fleet-editor.js';
import { useDraft } from '../placing/use-draft.js';
import { go } from '../route.js';
import { newDraftId } from '../storage/drafts.js';
import { changeSettings, settings } from '../storage/settings.js';
import { BegunList } from './begun-list.js';
import { everythingBegun } from './begun.js';
import { RulesForm, useTypedRules } from './rules-form.js';

/** A fleet is ready from the start, so a game is one click away. */
export function HomeScreen(): VNode {
  const { rules, level } = settings.value;
  const typed = useTypedRules();
  const { launch, ...editing } = useDraft(newDraftId(rules), rules, { obstacle: typed.refusal });
  useEffect(keepTablesFresh, []);
  return (
    <div class="harbour home">
      <BegunList title={t().goOn} items={everythingBegun()} />
      <div class="launch">
        <h1>{t().newGame}</h1>
        <button
          class="primary"
          onClick={() => void launch((ships) => go(`play/${startLocalGame(rules, level, ships)}`))}
        >
          {t().start}
        </button>
      </div>
      <FleetEditor {...editing} />
      <div class="options">
        <div class="card">
          <Choice
            label={t().opponent}
            value={level}
            options={LEVEL_NAMES}
            names={t().levels}
            onChange={(level) => changeSettings({ level })}
          />
          <p class="small">{t().levelHints[level]}</p>
          {level === 'admiral' && <MemoryNote rules={rules} path="admiral" />}
          <RulesForm {...typed} />
        </div>
        <OnlineForm rules={rules} launch={launch} />
        <a class="button" href="#/adviser">
          {t().adviser.invitation}
        </a>
      </div>
    </div>
  );
}
