import { type Command, InvalidArgumentError, Option } from 'commander';
import { LEVEL_NAMES } from '../../../machine/levels/level.js';
import { NAME_LENGTH, readName } from '../../../protocol/names.js';
import { PLACINGS } from '../../../terminal/stages/stage.js';
import { t } from '../../../words/terminal.js';
import { DEFAULT_SERVER } from '../../club-flags.js';
import { addPaletteFlags, addRuleFlags, webAddress, wholeNumber } from '../../flags.js';
import { playAsBot } from './bot.js';
import type { OnlineFlags } from './flags.js';
import { playOnline } from './person.js';

const EXAMPLES = `
Examples:
  battleship online --rules classic          make a link for a friend
  battleship online --random --server URL    meet a stranger
  battleship online --challenge              wait in the lobby for anyone
  battleship online LINK                     join, watch, or come back
  battleship online --challenge --level admiral --name Admiral --games forever`;

const FOR_PEOPLE = ['watch', 'place', 'plain', 'letterRows'];

export function define(command: Command): void {
  command
    .description('play through a server, or seat a bot there')
    .argument('[link]', 'a game’s link (default: make one)')
    .option('--server <url>', 'the server for a new game', webAddress, DEFAULT_SERVER)
    .addOption(new Option('--random', 'meet a stranger who wants the same preset').conflicts(['watch', 'clock']))
    .option('--people-only', 'with --random: meet no program')
    .addOption(new Option('--challenge', 'post an open challenge in the lobby').conflicts(['watch', 'random']))
    .option('--watch', 'watch the linked game without taking a seat')
    .option('--clock <seconds>', 'a limit for each move', wholeNumber(5, 3600))
    .addOption(new Option('--place <how>', 'how your fleet is placed').choices(PLACINGS).default('random'))
    .option('--plain', 'line by line, for screen readers')
    .option('--letter-rows', t.letterRowsFlag)
    .optionsGroup('A bot in your place:')
    .addOption(new Option('--bot <command>', 'an outside program').conflicts([...FOR_PEOPLE, 'level']))
    .addOption(new Option('--level <level>', 'a built-in level').choices(LEVEL_NAMES).conflicts(FOR_PEOPLE))
    .option('--name <name>', 'the bot’s own name on the server, taken at first use', parseName)
    .option('--games <N>', 'how many games it stays for, or "forever" (default: 1)', parseGames)
    .option('--move-time <ms>', 'the program’s limit for each answer (default: 10000)', wholeNumber(1, 3_600_000))
    .optionsGroup('Options:');
  addRuleFlags(addPaletteFlags(command)).addHelpText('after', EXAMPLES).action(run);
}

function run(link: string | undefined, flags: OnlineFlags): Promise<void> {
  return flags.bot || flags.level ? playAsBot(link, flags) : playOnline(link, flags);
}

function parseGames(text: string): number {
  return text === 'forever' ? Infinity : wholeNumber(1, 1_000_000)(text);
}

function parseName(text: string): string {
  const name = readName(text);
  if (name) return name;
  throw new InvalidArgumentError(`Give ${NAME_LENGTH.join(' to ')} printable characters.`);
}
