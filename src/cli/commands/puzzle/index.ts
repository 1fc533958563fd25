import { type Command, Option } from 'commander';
import { DIFFICULTIES, type Difficulty } from '../../../puzzle/deduction/step.js';
import { secureSeed, wholeNumber } from '../../flags.js';
import type { SolveFlags } from './solve.js';

export function define(command: Command): void {
  command
    .description('make and solve solitaire puzzles')
    .addHelpText('after', '\nExample:\n  battleship puzzle new > p.txt && battleship puzzle solve p.txt --explain');
  command
    .command('new')
    .description('print a puzzle with exactly one solution')
    .option('--size <N>', 'the side of the board, 6 to 15', wholeNumber(6, 15), 10)
    .addOption(
      new Option('--level <level>', 'the hardest technique that it needs').choices(DIFFICULTIES).default('medium'),
    )
    .option('--seed <N>', 'the same seed gives the same puzzle')
    .addHelpText('after', '\nExample:\n  battleship puzzle new --size 8 --level hard')
    .action(async ({ size, level, seed = secureSeed() }: { size: number; level: Difficulty; seed?: string }) => {
      const { generatePuzzle } = await import('../../../library/puzzles.js');
      const { makeText } = await import('../../../puzzle/formats/text.js');
      process.stdout.write(makeText(generatePuzzle({ size, level, seed })));
    });
  command
    .command('solve')
    .description('solve each puzzle in a file, and prove it unique')
    .argument('<file>', 'our format, CSPLib’s Prolog, puzz.link addresses or Bimaru; or one such address')
    .option('--count', 'count every solution, instead of stopping at two')
    .option('--explain', 'show the worked solution, step by step')
    .option('--json', 'print a line of JSON for each puzzle')
    .option('--limit <N>', 'work, in ships placed, before each search stops (default: 20000000)', wholeNumber(1, 1e15))
    .addHelpText('after', '\nExample:\n  battleship puzzle solve examples/puzzle.txt --explain')
    .action(async (file: string, flags: SolveFlags) => (await import('./solve.js')).solveFile(file, flags));
}
