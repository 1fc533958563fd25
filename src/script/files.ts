import { closeSync, fstatSync, openSync, readdirSync, readSync, statSync, writeSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** A file's bytes. One over the limit is refused without reading it, or, if it is a pipe, once it passes. */
export function readLimited(path: string, limit: number): Buffer {
  const tooLarge = `${path} is over the limit of ${limit >= 1 << 20 ? `${limit >> 20} MiB` : `${limit >> 10} KiB`}`;
  const file = openSync(path, 'r');
  try {
    const facts = fstatSync(file);
    if (facts.isDirectory()) throw new Error(`${path} is a folder, not a file`);
    if (facts.size > limit) throw new Error(tooLarge);
    // Pages that are never written cost no memory.
    const bytes = Buffer.allocUnsafe(limit + 1);
    let length = 0;
    for (let read = 1; read > 0 && length <= limit; length += read) {
      read = patiently(() => readSync(file, bytes, length, bytes.length - length, null));
    }
    if (length > limit) throw new Error(tooLarge);
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

export function writeAll(file: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) done += patiently(() => writeSync(file, bytes, done));
}

/** The path of a file as it is spelt on disk, in any letter case, or '' if there is none. */
export function findFile(path: string): string {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false) return path;
    const fold = (name: string): string => name.normalize().toLowerCase();
    const alike = readdirSync(dirname(path)).filter((name) => fold(name) === fold(basename(path)));
    const other = alike.length === 1 ? join(dirname(path), alike[0]) : '';
    return other && statSync(other).isFile() ? other : '';
  } catch {
    return '';
  }
}

/** Sees through links and other spellings of a path. */
export function isSameFile(a: string, b: string): boolean {
  const first = statSync(a, { throwIfNoEntry: false, bigint: true });
  const second = statSync(b, { bigint: true });
  return first !== undefined && first.isFile() && first.dev === second.dev && first.ino === second.ino;
}

/** A pipe that is not ready answers EAGAIN. Waiting for it keeps the output out of memory. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
