import { type Command, InvalidArgumentError, Option } from 'commander';
import { availableParallelism } from 'node:os';
import type { Entrant } from '../../../arena/batch.js';
import { MATCH_HABIT_NAMES, STYLE_NAMES } from '../../../arena/style-names.js';
import { isLevelName, LEVEL_NAMES } from '../../../machine/level-names.js';
import { addRuleFlags, wholeNumber } from '../../flags.js';
import type { ArenaFlags } from './run.js';

const EXAMPLES = `
Examples:
  battleship arena --level density,expert --rules classic --reveal sunk --style people
  battleship arena --bot "node examples/bot.js" --level hunter --versus --games 100`;

export function define(command: Command): void {
  // Both flags add to one list, so that entrants keep the order in which they were named.
  const entrants: Entrant[] = [];
  function addLevels(text: string): void {
    for (const level of text.split(',')) {
      if (!isLevelName(level)) throw new InvalidArgumentError(`Allowed choices are ${LEVEL_NAMES.join(', ')}.`);
      entrants.push({ level, name: level });
    }
  }
  command
    .description('measure levels and bots on the same fleets, or head to head')
    .option('--level <levels>', `built-in entrants: ${LEVEL_NAMES.join(', ')} (default: all but admiral)`, addLevels)
    .option(
      '--bot <command>',
      'an outside entrant; may be repeated',
      (text) => void entrants.push({ command: text, name: text }),
    )
    .addOption(
      new Option('--style <name>', 'how the fleets are placed')
        .choices([...STYLE_NAMES, ...MATCH_HABIT_NAMES])
        .default('uniform'),
    )
    .addOption(new Option('--versus', 'two entrants play each other, taking turns to start').conflicts('style'))
    .option('--games <N>', 'games for each entrant', wholeNumber(1, 200_000), 1000)
    .option('--match <N>', 'play them in matches of N against one opponent, who can be learnt', wholeNumber(1, 10_000))
    .option('--first <N>', 'the number of the first game, to play one again', wholeNumber(1, 1e9), 1)
    .option('--seed <N>', 'the same seed gives the same games (default: a secure one)')
    .option('--threads <N>', 'games played at once', wholeNumber(1, 256), availableParallelism())
    .option('--move-time <ms>', 'a bot’s limit for each answer', wholeNumber(1, 3_600_000), 2000)
    .option('--log <file>', 'where bots’ standard error is kept (default: the data folder)')
    .option('--json', 'print the results as JSON')
    .option('--plot <file>', 'write the distributions as SVG')
    .option('--save <folder>', 'write every game there as a record');
  addRuleFlags(command)
    .addHelpText('after', EXAMPLES)
    .action(async (flags: ArenaFlags) => (await import('./run.js')).runArena(entrants, flags));
}
