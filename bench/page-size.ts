import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { report } from './measure.js';

const FOLDER = 'dist/web';
const CODINGS = ['.br', '.gz', ''];

/** The build leaves a file that would not shrink as it is. */
function bytesOf(path: string, coding: string): number {
  const file = join(FOLDER, path);
  return statSync(existsSync(file + coding) ? file + coding : file).size;
}

function row(name: string, paths: readonly string[]): string[] {
  const totals = CODINGS.map((coding) => paths.reduce((sum, path) => sum + bytesOf(path, coding), 0));
  return [name, ...totals.map((bytes) => (bytes / 1000).toFixed(1))];
}

/** A file, with all that it names or imports at once. */
function needs(path: string): string[] {
  const text = readFileSync(join(FOLDER, path), 'utf8');
  const named = [...text.matchAll(/(?:src=|href=|from|import)"\.\/([^"]+)"/g)];
  return [path, ...named.flatMap(([, name]) => needs(join(dirname(path), name)))];
}

export function run(): void {
  const paths = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' });
  const files = paths.filter((path) => !['', '.br', '.gz'].includes(extname(path))).sort();
  const chunk = (name: string): string => files.find((path) => basename(path).startsWith(`${name}-`))!;
  const first = new Set(['index.html', chunk('en')].flatMap(needs));
  const withWorker = new Set([...first, ...needs(chunk('worker'))]);
  report([
    ['kB', 'brotli', 'gzip', 'plain'],
    ...files.map((path) => row(path, [path])),
    row('first load, in English', [...first]),
    row('with the worker', [...withWorker]),
    row('all files', files),
  ]);
}
