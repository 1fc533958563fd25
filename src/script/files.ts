import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { LOST } from './text.js';

/** Matching takes time with the power of the gaps in a name. One with more is too garbled to guess at. */
const MAX_GAPS = 12;

/** The path of a file as it is spelt on disk, in any letter case, or '' unless exactly one fits. */
export function findFile(path: string): string {
  if (isFile(path)) return path;
  const files = pathsLike(path).filter(isFile);
  return files.length === 1 ? files[0] : '';
}

/** Sees through links and other spellings of a path. */
export function isSameFile(a: string, b: string): boolean {
  const first = statSync(a, { throwIfNoEntry: false, bigint: true });
  const second = statSync(b, { bigint: true });
  return first !== undefined && first.isFile() && first.dev === second.dev && first.ino === second.ino;
}

function pathsLike(path: string): string[] {
  const parent = dirname(path);
  const folders = parent.includes(LOST) ? pathsLike(parent) : [parent];
  if ((basename(path).match(/\uFFFD+/g)?.length ?? 0) > MAX_GAPS) return [];
  const pattern = patternOf(basename(path));
  return folders.flatMap((folder) =>
    namesIn(folder)
      .filter((name) => pattern.test(name.normalize()))
      .map((name) => join(folder, name)),
  );
}

/** Each lost character stands for any one character, or none. */
function patternOf(name: string): RegExp {
  const literal = name.normalize().replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(`^${literal.replace(/\uFFFD+/g, (lost) => `.{0,${lost.length}}`)}$`, 'iu');
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** A pipe counts as a file. */
function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}
