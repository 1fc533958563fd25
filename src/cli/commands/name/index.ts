import { type Command, Option } from 'commander';
import { addClubFlags } from '../../club-flags.js';
import { addPaletteFlags } from '../../flags.js';
import { type NameFlags, runName } from './tasks.js';

const EXAMPLES = `
Examples:
  battleship name Ada --server URL     take a name, or change yours
  battleship name                      see your ratings and unfinished games
  battleship name --code               carry it to another device…
  battleship name --use                …and enter its code there
  battleship name Deep --bot           take a name for a bot
  battleship name --bot Deep --code    any of this, for that bot`;

const TASKS = [
  ['--code', 'show the code, link and QR code for another device'],
  ['--use [code]', 'take up a code or link (default: from standard input)'],
  ['--replace-code', 'make a new code; the old one stops working everywhere'],
  ['--remove', 'remove the name and its ratings from the server'],
  ['--forget', 'forget the name on this computer only'],
];

export function define(command: Command): void {
  command.description('take, show, carry or remove your name on a server').argument('[name]', 'the name to take');
  const tasks = TASKS.map(([flag, meaning]) => new Option(flag, meaning));
  for (const task of tasks) {
    const others = tasks.filter((other) => other !== task).map((other) => other.attributeName());
    command.addOption(task.conflicts(others));
  }
  command.option('--bot [name]', 'a bot’s name instead of yours').option('--yes', 'go ahead without asking');
  addPaletteFlags(addClubFlags(command))
    .addHelpText('after', EXAMPLES)
    .action(async (name: string | undefined, flags: NameFlags) => {
      const serverGiven = command.getOptionValueSource('server') === 'cli';
      await runName(name, { ...flags, serverGiven });
    });
}
