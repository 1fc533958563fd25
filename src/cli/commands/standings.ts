import { type Command, Option } from 'commander';
import { PRESET_NAMES, type PresetName } from '../../game/rules.js';
import { ServerApi } from '../../play/online/server-api.js';
import { resultOf } from '../../protocol/club.js';
import type { Value } from '../../protocol/csv.js';
import { makeLink } from '../../protocol/links.js';
import { labelOf } from '../../terminal/members.js';
import { ratedGames, ratingsTable, recordAgainst, standingsTable } from '../../terminal/reports/club.js';
import { t } from '../../words/terminal.js';
import { addClubFlags, type ClubFlags, commandFor } from '../club-flags.js';
import { wholeNumber } from '../flags.js';
import { openClient, openNamedClient } from '../online-client.js';
import { print, printJson } from '../output.js';
import { readPages } from '../pages.js';

const EXAMPLES = `
Examples:
  battleship standings --rules classic --server URL
  battleship standings --player Ada`;

export function define(command: Command): void {
  addClubFlags(command.description('see who is best on a server, or one player’s record'))
    .addOption(
      new Option('--rules <name>', 'the preset (default: that of your last game; standard in JSON and CSV)').choices(
        PRESET_NAMES,
      ),
    )
    .option('--player [name or id]', 'a player’s ratings and recent rated games (default: yours)')
    .option('--limit <N>', 'the most players or games to show (default: 20, or all in CSV)', wholeNumber(1, 1000))
    .addOption(new Option('--csv', 'print the standings, or the player’s games, as CSV').conflicts('json'))
    .addHelpText('after', EXAMPLES)
    .action(showStandings);
}

interface StandingsFlags extends ClubFlags {
  readonly rules?: PresetName;
  readonly player?: string | true;
  readonly limit?: number;
  readonly csv?: boolean;
}

async function showStandings(flags: StandingsFlags): Promise<void> {
  const { player } = flags;
  const api = new ServerApi(flags.server);
  if (player !== undefined) return showPlayer(api, await idOf(api, player, flags), flags);
  const rules = flags.rules ?? (await lastPlayed(flags)) ?? 'standard';
  const { whole, more } = await readPages((after) => api.standings(rules, after), ['players'], limitOf(flags));
  const rows = whole.players;
  if (flags.json) return printJson({ rules, players: rows, more });
  if (flags.csv) {
    const body = rows.map((row) => [
      row.rank,
      row.name,
      row.bot === true,
      Math.round(row.rating),
      row.games,
      row.wins,
      row.provisional,
    ]);
    return printCsv([['rank', 'player', 'bot', 'rating', 'games', 'wins', 'provisional'], ...body]);
  }
  if (rows.length === 0) return print([t.standingsOf(rules), t.club.unrated]);
  const foot = [...(more ? [t.unlisted(rows.length)] : []), t.recordHint(commandFor('standings', flags))];
  print([t.standingsOf(rules), ...standingsTable(rows), '', ...foot]);
}

/** What a program reads must not depend on who has played here. */
async function lastPlayed({ server, json, csv }: StandingsFlags): Promise<PresetName | undefined> {
  return json || csv ? undefined : (await openClient(server)).games.lastPreset;
}

async function showPlayer(api: ServerApi, id: string, flags: StandingsFlags): Promise<void> {
  const { server, json } = flags;
  // A damaged file of names costs only the line about your own record.
  const viewer = (await openClient(server)).name.held?.id;
  const { whole: player, more } = await readPages((after) => api.player(id, after, viewer), ['games'], limitOf(flags));
  const rows = player.games;
  if (json) return printJson({ ...player, next: undefined, more });
  if (flags.csv) {
    const body = rows.map((game) => [
      new Date(game.at).toISOString(),
      game.rules,
      resultOf(game),
      game.opponent?.name,
      Math.round(game.before),
      Math.round(game.after),
    ]);
    return printCsv([['ended', 'rules', 'result', 'opponent', 'rating before', 'rating after'], ...body]);
  }
  const games = ratedGames(rows, (game) => makeLink(server, game));
  print([
    labelOf(player),
    '',
    ...ratingsTable(player),
    ...recordAgainst(player),
    ...(rows.length > 0 ? ['', t.club.recent, ...games] : []),
    ...(more ? ['', t.unlisted(rows.length)] : []),
  ]);
}

/** A file that silently lacked the last rows would be taken for the whole. */
function limitOf({ limit, csv }: StandingsFlags): number {
  return limit ?? (csv ? Infinity : 20);
}

async function printCsv(rows: readonly Value[][]): Promise<void> {
  process.stdout.write((await import('../csv.js')).asCsv(rows));
}

async function idOf(api: ServerApi, player: string | true, flags: StandingsFlags): Promise<string> {
  if (player !== true) return (await api.findPlayer(player)).id;
  const own = (await openNamedClient(flags.server)).name.held;
  if (!own) throw new Error(t.nameless(flags.server, commandFor('name', flags)));
  return own.id;
}
