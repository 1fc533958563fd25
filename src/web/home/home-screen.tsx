import type { VNode } from 'preact';
import { LEVEL_NAMES } from '../../machine/level-names.js';
import { MemoryNote } from '../admiral/memory-note.js';
import { playMachine, startTwoPlayerGame } from '../battle/local-match.js';
import { Choice } from '../controls/choice.js';
import { Icon } from '../controls/icon.js';
import { Seascape } from '../controls/seascape.js';
import { Way } from '../controls/way.js';
import { t } from '../language.js';
import { OnlineForm } from '../online/online-form.js';
import { serverState } from '../online/server.js';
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
  return (
    <div class="home">
      <BegunList title={t().goOn} items={everythingBegun()} />
      <div class="card new-game">
        <div class="scene">
          <h1>{t().newGame}</h1>
          <p>{t().tagline}</p>
          <Seascape />
        </div>
        <div class="card-body">
          <button class="primary large" onClick={() => void launch((ships) => playMachine(rules, ships))}>
            {t().start}
          </button>
          <Choice
            label={t().opponent}
            value={level}
            options={LEVEL_NAMES}
            names={t().levels}
            hints={(level) => t().levelHints[level]}
            onChange={(level) => changeSettings({ level })}
          />
          {level === 'admiral' && <MemoryNote rules={rules} path="admiral" />}
          <RulesForm {...typed} />
        </div>
      </div>
      <FleetEditor {...editing} />
      <div class="ways">
        <section class="card">
          <h2>{t().playPerson}</h2>
          <Way
            icon="people"
            name={t().twoPlayers.title}
            hint={t().twoPlayers.description}
            disabled={!!typed.refusal}
            onClick={() => go(`play/${startTwoPlayerGame(rules)}`)}
          />
          {serverState.value === 'found' && (
            <Way icon="cup" name={t().club.lobby} hint={t().club.invitation} onClick={() => go('lobby')} />
          )}
          <OnlineForm rules={rules} launch={launch} />
        </section>
        <a class="way" href="#/adviser">
          <Icon name="grid" />
          {t().adviser.invitation}
        </a>
      </div>
    </div>
  );
}
