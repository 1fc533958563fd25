import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LEVEL_NAMES } from '../../machine/level-names.js';
import { machineOf, startLocalGame } from '../battle/local-match.js';
import { Choice } from '../controls/choice.js';
import { t } from '../language.js';
import { OnlineForm } from '../online/online-form.js';
import { OnlineReturn } from '../online/online-return.js';
import { serverFound } from '../online/server.js';
import { FleetEditor } from '../placing/fleet-editor.js';
import { useDraft } from '../placing/use-draft.js';
import { go } from '../route.js';
import { pastGames } from '../storage/games.js';
import { changeSettings, settings } from '../storage/settings.js';
import { RulesForm } from './rules-form.js';

/** A fleet is ready from the start, so a game is one click away. */
export function HomeScreen(): VNode {
  const { rules, level } = settings.value;
  const { launch: launchFleet, ...editing } = useDraft(rules);
  const [problem, setProblem] = useState('');
  const launch: typeof launchFleet = (sail) => (problem ? editing.onChange(problem) : launchFleet(sail));
  const latest = useMemo(unfinishedGame, []);
  return (
    <div class="harbour">
      <div class="launch">
        <h1>{t().newGame}</h1>
        <button class="primary" onClick={() => launch((ships) => go(`play/${startLocalGame(rules, level, ships)}`))}>
          {t().start}
        </button>
        {latest && (
          <a class="button" href={`#/play/${latest}`}>
            {t().goOn}
          </a>
        )}
        <OnlineReturn />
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
          <RulesForm
            rules={rules}
            onChange={(rules) => changeSettings({ rules })}
            problem={problem}
            onProblem={setProblem}
          />
        </div>
        {serverFound.value && <OnlineForm rules={rules} launch={launch} />}
      </div>
    </div>
  );
}

/** The last game against the machine, unless it was played to its end. */
function unfinishedGame(): string | undefined {
  for (const game of pastGames()) {
    if (game.you !== null && machineOf(game)) return game.record.winner === null ? game.id : undefined;
  }
  return undefined;
}
