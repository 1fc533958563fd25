import type { Command } from 'commander';
import { runScript } from '../../script/battleship.js';
import { BAD_INPUT, warn } from '../output.js';

export function define(command: Command): void {
  command
    .summary('play a one-sided game from a command file')
    .description('Play a one-sided game from a command file. Here the letter is the row.')
    .argument('<commands>', 'a file of load, try and display commands')
    .argument('[output]', 'the file to write (default: print)')
    .option('--verbose', 'show each command, and the outcome of each try')
    .addHelpText('after', '\nExample:\n  battleship run examples/win.txt result.txt')
    .action((commands: string, output: string | undefined, { verbose = false }: { verbose?: boolean }) => {
      if (!runScript(commands, output, verbose, warn)) process.exitCode = BAD_INPUT;
    });
}
