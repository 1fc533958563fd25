import { PRESET_NAMES, type PresetName } from '../../../game/rules.js';
import { ClubApi } from '../../../match/club-api.js';
import type { ServerError } from '../../../match/server-api.js';
import type { Standings } from '../../../protocol/club.js';
import { makeLink } from '../../../protocol/links.js';
import { nameKey } from '../../../protocol/names.js';
import { labelOf } from '../../../terminal/members.js';
import { ratedGames, ratingsTable, standingsTable } from '../../../terminal/reports/club.js';
import { c } from '../../../words/en/club-terminal.js';
import { t } from '../../../words/en/terminal.js';
import { type ClubFlags, commandFor } from '../../club-flags.js';
import { NameStore } from '../../name-store.js';
import { print, printJson } from '../../output.js';
import { firstRows, readPages } from '../../pages.js';
import { apiFor } from '../../server-client.js';

export interface StandingsFlags extends ClubFlags {
  readonly rules?: PresetName;
  readonly player?: string | true;
  readonly limit: number;
}

/** A server finds players by id alone. A name is looked for so far down each list: a few pages, more than a class. */
const SEARCHED = 200;

export async function showStandings(flags: StandingsFlags): Promise<void> {
  const { rules = 'standard', player, limit } = flags;
  const club = new ClubApi(await apiFor(flags.server));
  if (player !== undefined) return showPlayer(club, await idOf(club, player, flags), flags);
  const { rows, more } = await bestPlayers(club, rules, limit);
  if (flags.json) return printJson({ rules, players: rows, more });
  if (rows.length === 0) return print([c.standingsOf(rules), t.club.unrated]);
  const foot = [...(more ? [c.unlisted(rows.length)] : []), c.recordHint(commandFor('standings', flags))];
  print([c.standingsOf(rules), ...standingsTable(rows), '', ...foot]);
}

async function bestPlayers(
  club: ClubApi,
  rules: PresetName,
  limit: number,
): Promise<{ rows: Standings['players']; more: boolean }> {
  const pages = await readPages(
    (after) => club.standings(rules, after),
    (page) => page.players.length,
    limit,
  );
  return firstRows(pages, (page) => page.players, limit);
}

async function showPlayer(club: ClubApi, id: string, { server, json, limit }: StandingsFlags): Promise<void> {
  const pages = await readPages(
    (after) => club.player(id, after),
    (page) => page.games.length,
    limit,
  );
  const { rows, more } = firstRows(pages, (page) => page.games, limit);
  const [player] = pages;
  if (json) return printJson({ ...player, games: rows, next: undefined, more });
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
  if (player === true) {
    const own = new NameStore(flags.server).get();
    if (!own) throw new Error(c.nameless(flags.server, commandFor('name', flags)));
    return own.id;
  }
  if (await isId(club, player)) return player;
  const depth = Math.max(SEARCHED, flags.limit);
  for (const rules of flags.rules ? [flags.rules] : PRESET_NAMES) {
    const { rows } = await bestPlayers(club, rules, depth);
    const found = rows.find(({ name }) => nameKey(name) === nameKey(player));
    if (found) return found.id;
  }
  throw new Error(`${t.club.unknownPlayer} ${c.notAmong(depth)}`);
}

async function isId(club: ClubApi, text: string): Promise<boolean> {
  if (!/^[\w-]{1,64}$/.test(text)) return false;
  try {
    await club.player(text);
    return true;
  } catch (error) {
    if ((error as ServerError).code === 'unknown-player') return false;
    throw error;
  }
}
