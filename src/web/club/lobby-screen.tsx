import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { presetOf } from '../../game/rules.js';
import { Lobby } from '../../play/online/lobby.js';
import type { Challenge, ListedGame } from '../../protocol/club.js';
import { playMachine } from '../battle/start.js';
import { Icon } from '../controls/icon.js';
import { Scene } from '../controls/scene.js';
import { t } from '../language.js';
import { client } from '../online/client.js';
import { useRequest } from '../online/use-request.js';
import { go } from '../route.js';
import { settings } from '../settings.js';
import { ChallengeForm } from './challenge-form.js';
import { ChallengeRow, GameRow } from './lobby-rows.js';
import { NameBox } from './name-form.js';
import { More, Notice } from './parts.js';
import { refill, type Slot } from './slots.js';

/** How often rows that have gone are cleared away, in milliseconds. */
const SWEEP = 1000;

export function LobbyScreen(): VNode {
  const lobby = useMemo(() => new Lobby(client), []);
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(Date.now()), SWEEP);
    return () => {
      lobby.close();
      clearInterval(timer);
    };
  }, []);
  const { view } = lobby;
  const lost = lobby.lost.value;
  const challenges = useSlots(view?.challenges);
  const games = useSlots(view?.games);
  const request = useRequest();
  const [rules, setRules] = useState(settings.value.rules);

  function post(clock: number): void {
    request.sendAndGo(async () => `g/${await client.start({ against: 'challenger', rules, clock })}`);
  }

  function accept(challenge: Challenge): void {
    request.sendAndGo(() => lobby.accept(challenge).then(() => `g/${challenge.id}`));
  }

  function watch(game: ListedGame): void {
    lobby.watch(game);
    go(`g/${game.id}`);
  }

  return (
    <div class="lobby">
      <div class="card">
        <Scene>
          <h1>{t().club.lobby}</h1>
        </Scene>
        <ChallengeForm rules={rules} onRules={setRules} onPost={post} />
      </div>
      <section class="card challenges">
        <h2>{t().club.challenges}</h2>
        {challenges.length > 0 ? (
          <ul class="rows">
            {challenges.map((slot) => (
              <ChallengeRow key={slot.item.id} slot={slot} onAccept={() => accept(slot.item)} />
            ))}
          </ul>
        ) : (
          <div class="vacant">
            <Icon name="target" />
            <p>{view ? t().club.empty : t().connecting}</p>
            {(view || lost) && <button onClick={() => void playMachine(rules)}>{t().machineInstead}</button>}
          </div>
        )}
      </section>
      <NameBox />
      {games.length > 0 && (
        <section class="card listed">
          <h2>{t().club.games}</h2>
          <ul class="rows">
            {games.map((slot) => (
              <GameRow key={slot.item.id} slot={slot} onWatch={() => watch(slot.item)} />
            ))}
          </ul>
        </section>
      )}
      <More more={view?.next ? () => void lobby.showMore() : undefined} />
      <Notice request={request} lasting={lost && t().serverSilent} />
    </div>
  );
}

function useSlots<Item extends Challenge | ListedGame>(items: readonly Item[] = []): Slot<Item>[] {
  const slots = useRef<Slot<Item>[]>([]);
  slots.current = refill(slots.current, items, {
    now: Date.now(),
    inUse: ({ id }) => !!document.querySelector(`[data-game="${CSS.escape(id)}"]:is(:hover, :focus-within)`),
    // Custom rules are spelt out, over any number of lines.
    fits: (item, former) => !!presetOf(item.rules) && !!presetOf(former.rules),
  });
  return slots.current;
}
