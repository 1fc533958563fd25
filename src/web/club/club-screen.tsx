import type { VNode } from 'preact';
import { PRESET_NAMES, presetOf } from '../../game/rules.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { t } from '../language.js';
import { later } from '../later.js';
import { client } from '../online/client.js';
import { settings } from '../settings.js';
import { LobbyScreen } from './lobby-screen.js';
import { NameScreen } from './name-screen.js';
import { PlayerScreen } from './player-screen.js';
import { StandingsScreen } from './standings-screen.js';
import './club.css';

const TournamentsScreen = later(async () => (await import('../tournament/tournaments-screen.js')).TournamentsScreen);

interface Props {
  readonly page: string;
  /** What follows in the route: a preset, a player's id, or the code that carries a name. */
  readonly detail?: string;
}

/** The lobby, the standings, tournaments, a player's page and one's own name, under one row of tabs. */
export function ClubScreen({ page, detail }: Props): VNode {
  if (client.state.value === 'absent') return <MissingScreen reason={t().serverErrors.unreachable} />;
  return (
    <div class={`club club-${page}`}>
      <nav class="club-tabs" aria-label={t().club.lobby}>
        {(['lobby', 'standings', 'tournaments'] as const).map((tab) => (
          <a href={`#/${tab}`} aria-current={tab === page ? 'page' : undefined}>
            {t().club[tab]}
          </a>
        ))}
      </nav>
      <Content page={page} detail={detail} />
    </div>
  );
}

function Content({ page, detail }: Props): VNode {
  if (page === 'lobby') return <LobbyScreen />;
  if (page === 'tournaments') return <TournamentsScreen />;
  if (page === 'name') return <NameScreen code={detail} />;
  if (page === 'player') return <PlayerScreen id={detail ?? ''} />;
  const named = PRESET_NAMES.find((name) => name === detail);
  return <StandingsScreen preset={named ?? client.games.lastPreset ?? presetOf(settings.value.rules) ?? 'standard'} />;
}
