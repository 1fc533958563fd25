import { KnownTournaments } from '../../../play/online/known-tournaments.js';
import { OnlineTournament } from '../../../play/online/tournament.js';
import { makeLink, makeTournamentLink } from '../../../protocol/links.js';
import { resultsAsCsv } from '../../../server/tournaments/csv.js';
import { withNotes } from '../../../terminal/reports/club.js';
import { knownRow, tournamentReport } from '../../../terminal/reports/tournament.js';
import { printable } from '../../../terminal/text.js';
import { t } from '../../../words/terminal.js';
import type { ClubFlags } from '../../club-flags.js';
import { openClient } from '../../online-client.js';
import { print, printJson } from '../../output.js';
import { lookUp } from './link.js';

export async function show(link: string, { json, csv }: { json?: boolean; csv?: boolean }): Promise<void> {
  const { client, view } = await lookUp(link);
  if (json) printJson(view);
  else if (csv) process.stdout.write(resultsAsCsv(view).split('\n').map(printable).join('\n'));
  else print(tournamentReport(view, (game) => makeLink(client.api.server, game)));
}

export async function list({ server, json }: ClubFlags): Promise<void> {
  const client = await openClient(server);
  const known = new KnownTournaments(client);
  await known.load();
  // What was last heard will do, if the server is away.
  const unfinished = known.list.filter(({ phase }) => phase !== 'over');
  await Promise.allSettled(unfinished.map(({ id }) => new OnlineTournament(client, id).look()));
  const tournaments = known.list.map((listed) => ({ ...listed, link: makeTournamentLink(server, listed.id) }));
  const links = tournaments.map(({ link }) => link);
  if (json) printJson({ server, tournaments });
  else
    print(
      tournaments.length > 0 ? withNotes(tournaments.map(knownRow), links) : [t.tournamentCommand.noneKnown(server)],
    );
}
