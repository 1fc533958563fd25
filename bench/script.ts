import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join, resolve } from 'node:path';
import { env, milliseconds, report, scratch } from './measure.js';

const PEAK = `process.on('exit', () => console.error(process.resourceUsage().maxRSS));`;
const BASELINE = `fs.readFileSync(process.argv[1], 'utf8').split('\\n').forEach((line) => line.split(' '))`;

/** Tries, bad tries and a display in every ten commands, beside a Node script that only splits the same file. */
export function run(): void {
  const probe = join(scratch, 'peak.cjs');
  const commands = join(scratch, 'commands.txt');
  writeFileSync(probe, PEAK);
  const rows = [250_000, 1_000_000, 4_000_000].map((count) => {
    const lines = Array.from({ length: count }, (_, i) =>
      i % 10 ? `try ${'ACEGK'[i % 5]} ${(i % 11) + 1}` : 'display',
    );
    writeFileSync(commands, `load ${resolve('examples/board.txt')}\n${lines.join('\n')}\n`);
    const ours = measure(probe, 'dist/cli/main.cjs', 'run', commands, devNull);
    return [count.toLocaleString('en'), ...ours, ...measure(probe, '-e', BASELINE, commands)];
  });
  report([['commands', 'ms', 'peak MB', 'baseline ms', 'baseline MB'], ...rows]);
}

function measure(probe: string, ...args: string[]): string[] {
  let peak = '';
  const time = milliseconds(() => {
    const { status, stderr } = spawnSync('node', ['--require', probe, ...args], { env, encoding: 'utf8' });
    if (status !== 0) throw new Error(stderr);
    peak = stderr;
  });
  return [time.toFixed(0), (Number(peak) / 1024).toFixed(0)];
}
