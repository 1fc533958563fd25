import { type Command, Option } from 'commander';
import { parseTournamentLink } from '../../../protocol/links.js';
import { DEFAULT_SERVER } from '../../club-flags.js';
import { addPaletteFlags, addRuleFlags, webAddress, wholeNumber } from '../../flags.js';
import { playAsBot } from './bot.js';
import { addBotFlags, addScreenFlags, clockOption, type OnlineFlags, parseName } from './flags.js';
import { playOnline } from './person.js';

const EXAMPLES = `
Examples:
  battleship online --rules classic          make a link for a friend
  battleship online --random --server URL    meet a stranger
  battleship online --challenge              wait in the lobby for anyone
  battleship online LINK                     join, watch, or come back
  battleship online --challenge --level admiral --name Admiral --games forever`;

export function define(command: Command): void {
  command
    .description('play through a server, or seat a bot there')
    .argument('[link]', 'a game’s or a tournament’s link (default: make one)')
    .option('--server <url>', 'the server for a new game', webAddress, DEFAULT_SERVER)
    .addOption(new Option('--random', 'meet a stranger who wants the same preset').conflicts(['watch', 'clock']))
    .option('--people-only', 'with --random: meet no program')
    .addOption(new Option('--challenge', 'post an open challenge in the lobby').conflicts(['watch', 'random']))
    .option('--watch', 'watch the linked game without taking a seat')
    .addOption(clockOption());
  addBotFlags(addScreenFlags(command))
    .option('--name <name>', 'the bot’s own name on the server, taken at first use', parseName)
    .option('--games <N>', 'how many games it stays for, or "forever" (default: 1)', parseGames)
    .optionsGroup('Options:');
  addRuleFlags(addPaletteFlags(command)).addHelpText('after', EXAMPLES).action(run);
}

async function run(link: string | undefined, flags: OnlineFlags): Promise<void> {
  if (link && parseTournamentLink(link)) return (await import('../tournament/visit.js')).visit(link, flags);
  return flags.bot || flags.level ? playAsBot(link, flags) : playOnline(link, flags);
}

function parseGames(text: string): number {
  return text === 'forever' ? Infinity : wholeNumber(1, 1_000_000)(text);
}
