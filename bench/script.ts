import { writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join, resolve } from 'node:path';
import { measureProcess, report, scratch } from './measure.js';

const BASELINE = `fs.readFileSync(process.argv[1], 'utf8').split('\\n').forEach((line) => line.split(' '))`;

/** Tries, bad tries and a display in every ten commands, beside a Node script that only splits the same file. */
export function run(): void {
  const commands = join(scratch, 'commands.txt');
  const rows = [250_000, 1_000_000, 4_000_000].map((count) => {
    const lines = Array.from({ length: count }, (_, i) =>
      i % 10 ? `try ${'ACEGK'[i % 5]} ${(i % 11) + 1}` : 'display',
    );
    writeFileSync(commands, `load ${resolve('examples/board.txt')}\n${lines.join('\n')}\n`);
    const ours = measureProcess('dist/cli/main.cjs', 'run', commands, devNull);
    return [count.toLocaleString('en'), ...ours, ...measureProcess('-e', BASELINE, commands)];
  });
  report([['commands', 'ms', 'peak MB', 'baseline ms', 'baseline MB'], ...rows]);
}
