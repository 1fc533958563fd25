import type { VNode } from 'preact';
import { PRESET_NAMES, type PresetName } from '../../game/rules.js';
import type { Standings } from '../../protocol/club.js';
import { classList } from '../controls/class-list.js';
import { Scene } from '../controls/scene.js';
import { t } from '../language.js';
import { client } from '../online/client.js';
import { MemberName, More, Unrated, usePages } from './parts.js';

export function StandingsScreen({ preset }: { preset: PresetName }): VNode {
  const { pages, error, more } = usePages((after) => client.api.standings(preset, after));
  // A player whose rating fell between two requests is on both pages.
  const players = [...new Map(pages.flatMap((page) => page.players).map((player) => [player.id, player])).values()];
  return (
    <div class="card">
      <Scene>
        <h1>{t().club.standings}</h1>
      </Scene>
      <div class="card-body">
        <nav class="presets" aria-label={t().rules}>
          {PRESET_NAMES.map((name) => (
            <a class="button" href={`#/standings/${name}`} aria-current={name === preset ? 'page' : undefined}>
              {t().presets[name]}
            </a>
          ))}
        </nav>
        {players.length > 0 && <Table players={players} />}
        {players.length === 0 && pages.length > 0 && <Unrated />}
        <More more={more} error={error} />
      </div>
    </div>
  );
}

function Table({ players }: Pick<Standings, 'players'>): VNode {
  return (
    <table class="standings">
      <thead class="small">
        <tr>
          <th>{t().club.rank}</th>
          <th>{t().club.player}</th>
          <th>{t().club.rating}</th>
          <th>{t().played}</th>
        </tr>
      </thead>
      <tbody>
        {players.map((player) => (
          <tr key={player.id} class={classList(client.name.is(player) && 'own')}>
            <td>
              <span data-rank={player.rank}>{player.rank}</span>
            </td>
            <th scope="row">
              <MemberName member={player} />
              {player.provisional && <p class="small">{t().club.provisional}</p>}
            </th>
            <td class={classList(!player.provisional && 'settled')}>{Math.round(player.rating)}</td>
            <td>{player.games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
