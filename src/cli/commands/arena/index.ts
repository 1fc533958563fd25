import { type Command, InvalidArgumentError, Option } from 'commander';
import { availableParallelism } from 'node:os';
import type { Entrant } from '../../../arena/batch.js';
import { MATCH_HABIT_NAMES, STYLE_NAMES } from '../../../arena/style-names.js';
import { isLevelName, LEVEL_NAMES } from '../../../machine/levels/level.js';
import { addRuleFlags, wholeNumber } from '../../flags.js';
import type { ArenaFlags } from './plan.js';

const EXAMPLES = `
Examples:
  battleship arena --level density,expert --rules classic --reveal sunk --style people
  battleship arena --bot "node examples/bot.js" --level hunter --versus --games 100
  battleship arena --level expert,admiral --rules classic --style favourites --match 12 --games 120
  battleship arena --league --level hunter --bot "python3 ada.py" --name Ada --bot "node bo.js" --name Bo --csv
  battleship arena --folder class --rules classic --reports marked`;

const NOT_IN_A_LEAGUE = ['style', 'versus', 'plot', 'transcript'];

export function define(command: Command): void {
  // Both flags add to one list, so that entrants keep the order in which they were named.
  const entrants: Entrant[] = [];
  function addLevels(text: string): void {
    for (const level of text.split(',')) {
      if (!isLevelName(level)) throw new InvalidArgumentError(`Allowed choices are ${LEVEL_NAMES.join(', ')}.`);
      entrants.push({ level, name: level });
    }
  }
  function nameLast(name: string): void {
    const last = entrants.pop();
    if (!last) throw new InvalidArgumentError('Put it after the --bot or --level that it names.');
    if (!name.trim()) throw new InvalidArgumentError('A name can’t be blank.');
    entrants.push({ ...last, name });
  }
  command
    .description('measure levels and bots on the same fleets, head to head or in a league')
    .option('--level <levels>', `built-in entrants: ${LEVEL_NAMES.join(', ')} (default: all but admiral)`, addLevels)
    .option(
      '--bot <command>',
      'an outside entrant; may be repeated',
      (text) => void entrants.push({ command: text, name: text }),
    )
    .option('--name <name>', 'what to call the entrant just before it', nameLast)
    .addOption(
      new Option('--style <name>', 'how the fleets are placed')
        .choices([...STYLE_NAMES, ...MATCH_HABIT_NAMES])
        .default('uniform'),
    )
    .addOption(new Option('--versus', 'two entrants play each other, taking turns to start').conflicts('style'))
    .addOption(new Option('--league', 'every entrant plays every other').conflicts(NOT_IN_A_LEAGUE))
    .addOption(new Option('--folder <folder>', 'a league of all the bots in a folder').conflicts(NOT_IN_A_LEAGUE))
    .option('--reports <folder>', 'where a league’s marks, reports and logs go (default: the data folder)')
    .option(
      '--launcher <program>',
      'start every bot through this, to confine it (default: with --folder, examples/confine.sh)',
    )
    .option('--no-launcher', 'let the bots of a folder run with your rights, as a --bot does')
    .option(
      '--games <N>',
      'games for each entrant or pair (default: 1000; 100 in a league; 20 with --folder)',
      wholeNumber(1, 200_000),
    )
    .option('--match <N>', 'play them in matches of N against one opponent, who can be learnt', wholeNumber(1, 10_000))
    .option('--first <N>', 'the number of the first game, to play one again', wholeNumber(1, 1e9), 1)
    .option(
      '--seed <N>',
      'the same seed gives the same games (default: a secure one; with --folder, one from its programs)',
    )
    .option('--threads <N>', 'games played at once', wholeNumber(1, 256), availableParallelism())
    .option('--move-time <ms>', 'a bot’s limit for each answer', wholeNumber(1, 3_600_000), 2000)
    .option('--log <file>', 'keep all bots’ standard error in this one file (default: a log for each)')
    .option('--json', 'print the results as JSON')
    .addOption(new Option('--csv', 'print the results as CSV').conflicts('json'))
    .option('--transcript <file>', 'write the messages to and from each bot in the first game')
    .option('--plot <file>', 'write the distributions as SVG')
    .option('--save <folder>', 'write every game there as a record');
  addRuleFlags(command)
    .addHelpText('after', EXAMPLES)
    .action(async (flags: ArenaFlags) => (await import('./run.js')).runArena(entrants, flags));
}
