import { useLayoutEffect, useMemo } from 'preact/hooks';
import { KnownTournaments } from '../../play/online/known-tournaments.js';
import { OnlineTournament } from '../../play/online/tournament.js';
import { client } from '../online/client.js';

export const known = new KnownTournaments(client);

const followed = new Map<string, { readonly tournament: OnlineTournament; users: number }>();

/** Follows a tournament. All the parts of the page that do so share one socket. */
export function useTournament(id: string): OnlineTournament {
  const shared = useMemo(() => {
    const entry = followed.get(id) ?? { tournament: new OnlineTournament(client, id), users: 0 };
    followed.set(id, entry);
    if (entry.users++ === 0) void entry.tournament.open();
    return entry;
  }, [id]);
  useLayoutEffect(
    () => () => {
      if (--shared.users > 0) return;
      shared.tournament.close();
      followed.delete(id);
    },
    [shared],
  );
  return shared.tournament;
}
