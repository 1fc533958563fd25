import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ServerError } from '../../play/server-api.js';
import type { Challenge } from '../../protocol/club.js';
import { playMachine } from '../battle/start.js';
import { Icon } from '../controls/icon.js';
import { Seascape } from '../controls/seascape.js';
import { t } from '../language.js';
import { api } from '../online/server.js';
import { settings } from '../settings.js';
import { changeTable } from '../storage/tables.js';
import { ChallengeForm } from './challenge-form.js';
import { ChallengeRow, GameRow } from './lobby-rows.js';
import { NameBox } from './name/name-box.js';
import { More, Notice } from './parts.js';
import { useErrand } from './use-errand.js';
import { useLobby } from './use-lobby.js';

export function LobbyScreen(): VNode {
  const { heard, lost, challenges, games, more } = useLobby();
  const { run, failure } = useErrand();
  const [rules, setRules] = useState(settings.value.rules);

  async function post(clock: number): Promise<string> {
    const id = await api.create(rules, clock, true);
    changeTable(id, { rules });
    return `g/${id}`;
  }

  async function accept(challenge: Challenge): Promise<string> {
    try {
      await api.join(challenge.id);
      changeTable(challenge.id, { state: 'yours', rules: challenge.rules });
    } catch (error) {
      // Only the answer may be lost, and then the seat is ours. The game's own screen can ask for it again.
      if ((error as ServerError).code !== 'unreachable') throw error;
    }
    return `g/${challenge.id}`;
  }

  return (
    <div class="lobby">
      <div class="card">
        <div class="scene">
          <h1>{t().club.lobby}</h1>
          <Seascape />
        </div>
        <ChallengeForm rules={rules} onRules={setRules} onPost={(clock) => run(() => post(clock))} />
      </div>
      <section class="card challenges">
        <h2>{t().club.challenges}</h2>
        {challenges.length > 0 ? (
          <ul class="rows">
            {challenges.map((slot) => (
              <ChallengeRow key={slot.item.id} slot={slot} onAccept={() => run(() => accept(slot.item))} />
            ))}
          </ul>
        ) : (
          <div class="vacant">
            <Icon name="target" />
            <p>{heard ? t().club.empty : t().connecting}</p>
            {(heard || lost) && <button onClick={() => playMachine(rules)}>{t().machineInstead}</button>}
          </div>
        )}
      </section>
      <NameBox />
      {games.length > 0 && (
        <section class="card listed">
          <h2>{t().club.games}</h2>
          <ul class="rows">
            {games.map((slot) => (
              <GameRow key={slot.item.id} slot={slot} />
            ))}
          </ul>
        </section>
      )}
      <More more={more} />
      <Notice text={lost ? t().serverSilent : failure} />
    </div>
  );
}
