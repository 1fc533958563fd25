import type { OnlineClient } from '../../../play/online/client.js';
import { OnlineTournament } from '../../../play/online/tournament.js';
import { makeTournamentLink, parseTournamentLink } from '../../../protocol/links.js';
import type { Tournament } from '../../../protocol/tournaments.js';
import { t } from '../../../words/terminal.js';
import { quoted } from '../../club-flags.js';
import { openClient } from '../../online-client.js';
import { COMMAND, UsageError } from '../../output.js';

export interface Linked {
  readonly client: OnlineClient;
  readonly tournament: OnlineTournament;
  readonly view: Tournament;
}

export function readLink(link: string): NonNullable<ReturnType<typeof parseTournamentLink>> {
  const linked = parseTournamentLink(link);
  if (!linked) throw new UsageError(t.tournamentCommand.badLink);
  return linked;
}

/** Asks for a tournament once, as the user. An organiser's link makes this computer an organiser too. */
export async function lookUp(link: string): Promise<Linked> {
  const { server, id, token } = readLink(link);
  const client = await openClient(server);
  const tournament = new OnlineTournament(client, id);
  return { client, tournament, view: await tournament.look(token) };
}

/** What to type for something more about the same tournament. */
export function commandOn(task: string, { api }: OnlineClient, id: string): string {
  return `${COMMAND} tournament ${task} ${quoted(makeTournamentLink(api.server, id))}`;
}
