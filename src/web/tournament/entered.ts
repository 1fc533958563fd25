import { type KnownTournament, tournamentsAt } from '../../storage/online.js';
import type { Row } from '../home/row.js';
import { t } from '../language.js';
import { client } from '../online/client.js';
import { FOLDER, store } from '../store.js';

// All that the first load knows of tournaments.

function unfinished(): [id: string, tournament: KnownTournament][] {
  const all = store.of(tournamentsAt(FOLDER)).entries();
  return all.filter(([, { phase }]) => phase !== 'over');
}

function playsIn({ player }: KnownTournament): boolean {
  return !!player && player === client.name.current?.id;
}

/** The tournaments that may yet have a game for the player. */
export function enteredIds(): string[] {
  return unfinished().flatMap(([id, tournament]) => (playsIn(tournament) ? [id] : []));
}

export function tournamentRows(): Row[] {
  return unfinished()
    .filter(([, tournament]) => tournament.token || playsIn(tournament))
    .map(([id, { name, since }]) => ({
      path: `t/${id}`,
      title: t().club.tournament,
      detail: name,
      state: t().unfinished,
      played: since,
    }));
}
