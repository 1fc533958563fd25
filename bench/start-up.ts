import { execFileSync } from 'node:child_process';
import { env, milliseconds, quantile, report } from './measure.js';

const ROUNDS = 30;
const COMMANDS = [
  'node -e 0',
  './battleship --version',
  './battleship --help',
  './battleship run examples/win.txt',
  './battleship games',
  './battleship play',
];

/** Whole processes, taken in turn so that they share the machine's moods. `play` draws its first turn and ends. */
export function run(): void {
  const times = COMMANDS.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, command] of COMMANDS.entries()) {
      const [program, ...args] = command.split(' ');
      times[index].push(milliseconds(() => execFileSync(program, args, { env, input: '' })));
    }
  }
  const medians = times.map((values) => quantile(values, 0.5));
  const rows = medians.map((median, index) => [COMMANDS[index], median.toFixed(0), (median / medians[0]).toFixed(2)]);
  report([['command', 'median ms', '× node -e 0'], ...rows]);
}
