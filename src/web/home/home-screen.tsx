import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { LEVEL_NAMES } from '../../machine/levels/level.js';
import { Home } from '../../play/home.js';
import { MemoryNote } from '../later-screens.js';
import { playMachine, playTwoPlayers } from '../battle/start.js';
import { Way } from '../controls/buttons.js';
import { Choice } from '../controls/choice.js';
import { Icon } from '../controls/icon.js';
import { Scene } from '../controls/scene.js';
import { t } from '../language.js';
import { client } from '../online/client.js';
import { OnlineForm } from '../online/online-form.js';
import { FleetEditor, placingTools } from '../placing/fleet-editor.js';
import { go } from '../route.js';
import { changeSettings, settings } from '../settings.js';
import { BegunList, everythingBegun } from './begun-list.js';
import { RulesFields } from './rules-form.js';

const home = new Home(placingTools());

/** A fleet is ready from the start, so a game is one click away. */
export function HomeScreen(): VNode {
  useMemo(() => home.arrive(), []);
  const { rules, placing } = home;
  const { level } = settings.value;
  return (
    <div class="home">
      <BegunList title={t().goOn} items={everythingBegun(home)} home={home} />
      <div class="card new-game">
        <Scene>
          <h1>{t().newGame}</h1>
          <p>{t().tagline}</p>
        </Scene>
        <div class="card-body">
          <button class="primary large" onClick={() => void placing.launch((ships) => playMachine(rules, ships))}>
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
          <RulesFields form={home.form} />
        </div>
      </div>
      <FleetEditor placing={placing} />
      <div class="ways">
        <section class="card">
          <h2>{t().playPerson}</h2>
          <Way
            icon="people"
            name={t().twoPlayers.title}
            hint={t().twoPlayers.description}
            onClick={() => home.shareScreen(playTwoPlayers)}
          />
          {client.state.value === 'found' && (
            <>
              <Way icon="cup" name={t().club.lobby} hint={t().club.invitation} onClick={() => go('lobby')} />
              <Way
                icon="bracket"
                name={t().club.tournaments}
                hint={t().club.tournamentsHint}
                onClick={() => go('tournaments')}
              />
            </>
          )}
          <OnlineForm rules={rules} launch={(sail) => placing.launch(sail)} />
        </section>
        <a class="way" href="#/adviser">
          <Icon name="grid" />
          {t().adviser.invitation}
        </a>
      </div>
    </div>
  );
}
