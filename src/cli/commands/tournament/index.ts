import { Argument, type Command, Option } from 'commander';
import { FORMATS, MOST_ENTRANTS } from '../../../protocol/tournaments.js';
import { addClubFlags } from '../../club-flags.js';
import { addPaletteFlags, addRuleFlags, wholeNumber } from '../../flags.js';
import { addBotFlags, addScreenFlags, clockOption, parseName } from '../online/flags.js';
import { attend, withdraw } from './attend.js';
import { end, forget, make, remove, RESULTS, settle, showLinks, steer } from './organise.js';
import { list, show } from './show.js';

const EXAMPLES = `
Examples:
  battleship tournament new Friday --rules classic --server URL
  battleship tournament play LINK --name Ada
  battleship tournament play LINK --level hunter --name Hunter
  battleship tournament start LINK
  battleship tournament show LINK --csv > results.csv`;

export function define(command: Command): void {
  command.description('make, run or play in a tournament on a server').addHelpText('after', EXAMPLES);
  const linked = (name: string, description: string): Command =>
    command.command(name).description(description).argument('<link>', 'the tournament’s link, or the organiser’s');
  const asking = (name: string, description: string): Command =>
    linked(name, description).option('--yes', 'go ahead without asking');

  command.commandsGroup('For everyone:');
  const playing = linked('play', 'join, and play every game of yours')
    .alias('join')
    .option('--name <name>', 'the name to take, if you or the bot have none there yet', parseName);
  addBotFlags(addPaletteFlags(addScreenFlags(playing))).action(attend);
  asking('withdraw', 'leave it').option('--name <name>', 'a bot’s name instead of yours', parseName).action(withdraw);
  linked('show', 'see the pairings, results and standings')
    .option('--json', 'print one line of JSON')
    .addOption(new Option('--csv', 'print the results as CSV').conflicts('json'))
    .action(show);
  addClubFlags(command.command('list').description('list those that this computer runs or plays in')).action(list);

  command.commandsGroup('For the organiser:');
  const making = command
    .command('new')
    .description('make one, and print its links')
    .argument('<name>', 'what it is called')
    .addOption(new Option('--format <format>', 'who meets whom').choices(FORMATS).default('swiss'))
    .option('--rounds <N>', 'for a Swiss (default: enough to find a winner)', wholeNumber(1, MOST_ENTRANTS - 1))
    .addOption(clockOption());
  addRuleFlags(addPaletteFlags(addClubFlags(making))).action(make);
  addPaletteFlags(linked('links', 'print its links and QR code again')).action(showLinks);
  linked('start', 'close the entries and pair round 1').action((link: string) => steer(link, 'start'));
  linked('pause', 'let games go on, but begin no round').action((link: string) => steer(link, 'pause'));
  linked('resume', 'end the pause').action((link: string) => steer(link, 'resume'));
  asking('remove', 'take a player out').argument('<player>', 'a name').action(remove);
  linked('settle', 'give a player’s present game a result')
    .argument('<player>', 'the name of one of its players')
    .addArgument(new Argument('<result>', 'for that player').choices(RESULTS))
    .action(settle);
  asking('end', 'end it early, with the standings as they are').action(end);
  asking('forget', 'drop the organiser’s token from this computer').action(forget);
}
