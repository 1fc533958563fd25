import type { VNode } from 'preact';
import { hasCode } from '../../play/online/server-api.js';
import { type Profile, type RatedGame, resultOf } from '../../protocol/club.js';
import { classList } from '../controls/class-list.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { Scene } from '../controls/scene.js';
import { t } from '../language.js';
import { wordGain } from '../online/players.js';
import { client } from '../online/client.js';
import { useRequest } from '../online/use-request.js';
import { MemberName, MemberTags, More, Notice, Unrated, usePages } from './parts.js';

export function PlayerScreen({ id }: { id: string }): VNode {
  const { pages, error, more } = usePages((after) => client.api.player(id, after, client.name.held?.id));
  const request = useRequest();
  const player = pages.at(0);
  if (hasCode(error, 'unknown-player')) {
    return <MissingScreen reason={t().club.unknownPlayer} path="standings" offer={t().club.standings} />;
  }
  if (!player) return <More more={more} error={error} />;
  const games = pages.flatMap((page) => page.games);
  return (
    <>
      <div class="card profile">
        <Scene>
          <h1>
            <bdi>{player.name}</bdi> <MemberTags member={player} />
          </h1>
        </Scene>
        <div class="card-body">
          {player.ratings.length > 0 ? <Records ratings={player.ratings} /> : <Unrated />}
          {player.record && <p>{t().club.record(player.record.wins, player.record.losses, player.record.draws)}</p>}
        </div>
      </div>
      {games.length > 0 && (
        <section class="card">
          <h2>{t().club.recent}</h2>
          <ul class="rows results">
            {games.map((game) => (
              <Result
                game={game}
                onOpen={(id) => request.sendAndGo(() => client.keepRated(id, game, player).then(() => `review/${id}`))}
              />
            ))}
          </ul>
        </section>
      )}
      <More more={more} error={error} />
      <Notice request={request} />
    </>
  );
}

function Records({ ratings }: Pick<Profile, 'ratings'>): VNode {
  return (
    <ul class="records">
      {ratings.map(({ rules, rating, games, wins, provisional }) => (
        <li>
          <a href={`#/standings/${rules}`}>{t().presets[rules]}</a>
          <p>
            <b>{Math.round(rating)}</b> {provisional && <span class="small">{t().club.provisional}</span>}
          </p>
          <p class="small">{`${t().played} ${games}`}</p>
          <p class="small">{`${t().gamesWon} ${wins}`}</p>
        </li>
      ))}
    </ul>
  );
}

function Result({ game, onOpen }: { game: RatedGame; onOpen: (id: string) => void }): VNode {
  const { id, rules, at, won, opponent, after } = game;
  const { format } = t();
  return (
    <li>
      <p class={classList('change', won && 'won')}>
        <b>{wordGain(game)}</b> {Math.round(after)}
      </p>
      <div>
        <b>
          <MemberName member={opponent} />
        </b>
        <p class="small">
          {[t()[resultOf(game)], t().presets[rules], format.date(at, { dateStyle: 'medium' })].join(' · ')}
        </p>
      </div>
      {id ? <button onClick={() => onOpen(id)}>{t().review}</button> : <p class="small">{t().club.expired}</p>}
    </li>
  );
}
