import { type Command, Option } from 'commander';
import { PLACINGS } from '../../../terminal/stages/placing.js';
import { addPaletteFlags, addRuleFlags, webAddress, wholeNumber } from '../../flags.js';
import type { OnlineFlags } from './run.js';

const EXAMPLES = `
Examples:
  battleship online --rules classic          make a link for a friend
  battleship online --random --server URL    meet a stranger
  battleship online LINK                     join, watch, or come back`;

export function define(command: Command): void {
  command
    .description('play another person through a server')
    .argument('[link]', 'a game’s link (default: make one)')
    .option('--server <url>', 'the server for a new game', webAddress, 'http://127.0.0.1:8080/')
    .addOption(new Option('--random', 'meet a stranger who wants the same preset').conflicts(['watch', 'clock']))
    .option('--watch', 'watch the linked game without taking a seat')
    .option('--clock <seconds>', 'a limit for each move', wholeNumber(5, 3600))
    .addOption(new Option('--place <how>', 'how your fleet is placed').choices(PLACINGS).default('random'))
    .option('--plain', 'line by line, for screen readers');
  addRuleFlags(addPaletteFlags(command))
    .addHelpText('after', EXAMPLES)
    .action(async (link: string | undefined, flags: OnlineFlags) => (await import('./run.js')).playOnline(link, flags));
}
