import type { Command } from 'commander';
import { addClubFlags } from '../../club-flags.js';
import { addPaletteFlags, wholeNumber } from '../../flags.js';
import type { LobbyFlags } from './run.js';

const EXAMPLES = `
On a terminal the list is live, and Enter takes you to a game.

Examples:
  battleship lobby --server URL
  battleship lobby --list --limit 5`;

export function define(command: Command): void {
  addClubFlags(command.description('see a server’s open challenges and games to watch'))
    .option('--list', 'print the list once, with what to type for each')
    .option('--plain', 'the same, for screen readers')
    .option('--limit <N>', 'the most to print of each kind', wholeNumber(1, 1000), 50);
  addPaletteFlags(command)
    .addHelpText('after', EXAMPLES)
    .action(async (flags: LobbyFlags) => (await import('./run.js')).showLobby(flags));
}
