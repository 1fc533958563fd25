import { type Command, Option } from 'commander';
import { wholeNumber } from '../../flags.js';
import type { PlayersFlags } from './run.js';

const EXAMPLES = `
It works in the database itself, and is safe while the server runs.
A name or id that starts with a dash goes last, after "--".

Examples:
  battleship players ad                       names with "ad" in them
  battleship players Ada --rename Adelaide
  battleship players Ada --new-code           for a player who has lost theirs
  battleship players Ada --remove --database postgres://…`;

export function define(command: Command): void {
  command
    .description('for a server’s host: find, rename or remove players, or replace a lost code')
    .argument('[player]', 'a part of a name to find; a whole name or an id to change')
    .addOption(new Option('--rename <name>', 'give the player this name').conflicts('remove'))
    .option('--remove', 'remove the player, with their ratings and results')
    .option('--yes', 'don’t ask before removing')
    .addOption(
      new Option('--new-code', 'replace the player’s code, and show the new one').conflicts(['rename', 'remove']),
    )
    .option('--database <where>', 'a SQLite file, or postgres://… (default: in the data folder)')
    .option('--limit <N>', 'the most players to list', wholeNumber(1, 1_000_000), 100)
    .option('--json', 'print one line of JSON')
    .addHelpText('after', EXAMPLES)
    .action(async (player: string | undefined, flags: PlayersFlags) =>
      (await import('./run.js')).managePlayers(player, flags),
    );
}
