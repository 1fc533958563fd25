import { type Command, Option } from 'commander';
import { PRESET_NAMES } from '../../../game/rules.js';
import { addClubFlags } from '../../club-flags.js';
import { wholeNumber } from '../../flags.js';
import type { StandingsFlags } from './run.js';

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
    .action(async (flags: StandingsFlags) => (await import('./run.js')).showStandings(flags));
}
