import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { findGame } from '../../protocol/tournament-games.js';
import type { Act, Tournament } from '../../protocol/tournaments.js';
import { Choice } from '../controls/choice.js';
import { t } from '../language.js';
import { client } from '../online/client.js';
import { bracketOf, entrantsOf } from './results.js';
import { Bracket, CrossTable, Entrants, Pairings, StandingsTable, TieBreaks } from './tables.js';
import { wordEntrant, wordPair, wordResult } from './words.js';

type Tab = 'standings' | 'pairings' | 'bracket' | 'crossTable';

/** By tournament. It outlasts the screen, so that the way back from a replay leads to the same round. */
const places = signal<Record<string, { readonly tab: Tab; readonly round?: number } | undefined>>({});

function turnTo({ id }: Tournament, tab: Tab, round?: number): void {
  places.value = { ...places.value, [id]: { tab, round } };
}

/** Who has joined, or how it stands. Only the chosen table is drawn. */
export function ResultsCard({ view }: { view: Tournament }): VNode {
  const tab = places.value[view.id]?.tab ?? 'standings';
  if (view.rounds.length === 0) {
    return (
      <section class="card">
        <h2>{t().tournament.players(view.standings.length)}</h2>
        <Entrants entrants={view.standings} />
      </section>
    );
  }
  const tabs: Tab[] = ['standings', 'pairings', view.format === 'knockout' ? 'bracket' : 'crossTable'];
  return (
    <section class="card results">
      <div class="buttons spread">
        {tabs.map((name) => (
          <button aria-pressed={name === tab} onClick={() => turnTo(view, name)}>
            {name === 'standings' ? t().club.standings : t().tournament[name]}
          </button>
        ))}
      </div>
      {tab === 'standings' && <StandingsTable view={view} rows={view.standings} />}
      {tab === 'standings' && <TieBreaks view={view} />}
      {tab === 'pairings' && <Rounds view={view} />}
      {tab === 'bracket' && <Bracket view={view} columns={bracketOf(view)} />}
      {tab === 'crossTable' && <CrossTable view={view} rows={view.standings} />}
      <a class="button" href={`${client.api.server}api/tournaments/${view.id}/results.csv`} download>
        {t().tournament.csv}
      </a>
    </section>
  );
}

/** It keeps to the latest round, unless an earlier one is chosen. */
function Rounds({ view }: { view: Tournament }): VNode {
  const latest = view.rounds.length;
  const round = places.value[view.id]?.round ?? latest;
  const { games, byes } = view.rounds[round - 1];
  return (
    <>
      <Choice
        label={t().tournament.rounds}
        value={round}
        options={view.rounds.map((_, index) => index + 1)}
        names={t().tournament.round}
        onChange={(chosen) => turnTo(view, 'pairings', chosen < latest ? chosen : undefined)}
      />
      <Pairings view={view} games={games} byes={byes} linked />
    </>
  );
}

export function Acts({ view }: { view: Tournament }): VNode | null {
  if (view.acts.length === 0) return null;
  const entrants = entrantsOf(view);

  function word(act: Act): string {
    if (act.type === 'remove') return t().tournament.removed(wordEntrant(entrants.get(act.player) ?? act));
    if (act.type !== 'settle') return t().tournament.did[act.type];
    return t().tournament.settled(wordPair(findGame(view, act.game)!, entrants), wordResult(act, entrants));
  }

  function when({ at, round }: Act): string {
    const time = t().format.date(at, { timeStyle: 'short' });
    return round > 0 ? `${time} · ${t().tournament.round(round)}` : time;
  }

  return (
    <section class="card acts">
      <h2>{t().tournament.acts}</h2>
      <ul>
        {view.acts.map((act) => (
          <li>
            {word(act)} <span class="small">{when(act)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
