import type { PresetName } from '../../../game/rules.js';
import { ClubApi } from '../../../play/club-api.js';
import { makeLink } from '../../../protocol/links.js';
import { labelOf } from '../../../terminal/members.js';
import { ratedGames, ratingsTable, standingsTable } from '../../../terminal/reports/club.js';
import { c } from '../../../words/en/club-terminal.js';
import { t } from '../../../words/en/terminal.js';
import { type ClubFlags, commandFor } from '../../club-flags.js';
import { NameStore } from '../../name-store.js';
import { print, printJson } from '../../output.js';
import { readPages } from '../../pages.js';
import { apiFor } from '../../server-client.js';

export interface StandingsFlags extends ClubFlags {
  readonly rules?: PresetName;
  readonly player?: string | true;
  readonly limit: number;
}

export async function showStandings(flags: StandingsFlags): Promise<void> {
  const { rules = 'standard', player, limit } = flags;
  const club = new ClubApi(await apiFor(flags.server));
  if (player !== undefined) return showPlayer(club, await idOf(club, player, flags), flags);
  const { whole, more } = await readPages((after) => club.standings(rules, after), ['players'], limit);
  const rows = whole.players;
  if (flags.json) return printJson({ rules, players: rows, more });
  if (rows.length === 0) return print([c.standingsOf(rules), t.club.unrated]);
  const foot = [...(more ? [c.unlisted(rows.length)] : []), c.recordHint(commandFor('standings', flags))];
  print([c.standingsOf(rules), ...standingsTable(rows), '', ...foot]);
}

async function showPlayer(club: ClubApi, id: string, { server, json, limit }: StandingsFlags): Promise<void> {
  const { whole: player, more } = await readPages((after) => club.player(id, after), ['games'], limit);
  const rows = player.games;
  if (json) return printJson({ ...player, next: undefined, more });
  const games = ratedGames(rows, (game) => makeLink(server, game));
  print([
    labelOf(player),
    '',
    ...ratingsTable(player),
    ...(rows.length > 0 ? ['', t.club.recent, ...games] : []),
    ...(more ? ['', c.unlisted(rows.length)] : []),
  ]);
}

async function idOf(club: ClubApi, player: string | true, flags: StandingsFlags): Promise<string> {
  if (player !== true) return (await club.find(player)).id;
  const own = new NameStore(flags.server).get();
  if (!own) throw new Error(c.nameless(flags.server, commandFor('name', flags)));
  return own.id;
}
