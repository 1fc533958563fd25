import { appendFileSync, writeFileSync } from 'node:fs';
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
  reportShapes(commands);
}

const FULL = (64 << 20) - 4096;
const MARKS = '\u0301\u0316'.repeat(16_000);
const filled = (unit: string | Buffer): Buffer => Buffer.alloc(FULL, unit);
const distinct = (_: unknown, i: number): string => `é,${i.toString(36)}\n`;

const SHAPES: Record<string, () => Buffer> = {
  'one line': () => filled('a'),
  'one line, not UTF-8': () => filled(Buffer.of(0xff)),
  'empty lines': () => filled('\n'),
  CRs: () => filled('\r'),
  NULs: () => filled('\0'),
  comments: () => filled('#\n'),
  'lines of commas': () => filled(`${','.repeat(990)} x\n`),
  'lines of combining marks': () => filled(`${MARKS}\n`),
  'lines of full-width letters': () => filled(`${'ａ'.repeat(20_000)}\n`),
  'unmarked UTF-16': () => filled(Buffer.from('try A 1\r\n', 'utf16le')),
  'one-letter bad commands': () => filled('x\n'),
  'bad commands that all differ': () => filled(Array.from({ length: 1_000_000 }, distinct).join('')),
  displays: () => filled('display\n'),
};

/** Files as large as may be, in the shapes that cost a reader most. The baseline only decodes the same file. */
function reportShapes(commands: string): void {
  const load = Buffer.from(`load ${resolve('examples/board.txt')}\n`);
  const rows = Object.entries(SHAPES).map(([name, make]) => {
    writeFileSync(commands, load);
    appendFileSync(commands, make());
    const ours = measureProcess('dist/cli/main.cjs', 'run', commands, devNull);
    return [name, ...ours, ...measureProcess('-e', `fs.readFileSync(process.argv[1], 'utf8')`, commands)];
  });
  report([['64 MiB of', 'ms', 'peak MB', 'baseline ms', 'baseline MB'], ...rows]);
}
