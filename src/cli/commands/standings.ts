import { type Command, Option } from 'commander';
import { PRESET_NAMES, type PresetName } from '../../game/rules.js';
import { ServerApi } from '../../play/online/server-api.js';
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
    .addOption(new Option('--rules <name>', 'the preset (default: standard)').choices(PRESET_NAMES))
    .option('--player [name or id]', 'a player’s ratings and recent rated games (default: yours)')
    .option('--limit <N>', 'the most players or games to show', wholeNumber(1, 1000), 20)
    .addHelpText('after', EXAMPLES)
    .action(showStandings);
}

interface StandingsFlags extends ClubFlags {
  readonly rules?: PresetName;
  readonly player?: string | true;
  readonly limit: number;
}

async function showStandings(flags: StandingsFlags): Promise<void> {
  const { rules = 'standard', player, limit } = flags;
  const api = new ServerApi(flags.server);
  if (player !== undefined) return showPlayer(api, await idOf(api, player, flags), flags);
  const { whole, more } = await readPages((after) => api.standings(rules, after), ['players'], limit);
  const rows = whole.players;
  if (flags.json) return printJson({ rules, players: rows, more });
  if (rows.length === 0) return print([t.standingsOf(rules), t.club.unrated]);
  const foot = [...(more ? [t.unlisted(rows.length)] : []), t.recordHint(commandFor('standings', flags))];
  print([t.standingsOf(rules), ...standingsTable(rows), '', ...foot]);
}

async function showPlayer(api: ServerApi, id: string, { server, json, limit }: StandingsFlags): Promise<void> {
  // A damaged file of names costs only the line about your own record.
  const viewer = (await openClient(server)).name.held?.id;
  const { whole: player, more } = await readPages((after) => api.player(id, after, viewer), ['games'], limit);
  const rows = player.games;
  if (json) return printJson({ ...player, next: undefined, more });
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

async function idOf(api: ServerApi, player: string | true, flags: StandingsFlags): Promise<string> {
  if (player !== true) return (await api.findPlayer(player)).id;
  const own = (await openNamedClient(flags.server)).name.held;
  if (!own) throw new Error(t.nameless(flags.server, commandFor('name', flags)));
  return own.id;
}
