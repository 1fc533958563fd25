import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { closeSync, fstatSync, openSync, readFileSync, readSync, writeSync } from 'node:fs';
import { LineReader } from './line-reader.js';

export type { LineReader };
export { composed, plainForms } from '../../game/plain-forms.js';

/** The lines of a file, each cut after `longest` characters. */
export function readLines(path: string, limit: number, longest: number = limit): LineReader {
  return new LineReader(decode(path, limit), longest);
}

/** The text of a file, with `\n` for each line end, and without NULs. */
export function readWhole(path: string, limit: number): string {
  return decode(path, limit)
    .replace(/\0+/g, '')
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n');
}

/** As `readWhole`, with a space for each U+FFFD, which often was a no-break space. */
export function readText(path: string, limit: number): string {
  return readWhole(path, limit).replace(/\uFFFD/g, ' ');
}

/** Returns once all of the text is in the open file or pipe. */
export function writeText(file: number, text: string): void {
  const bytes = Buffer.from(text);
  let done = 0;
  while (done < bytes.length) done += patiently(() => writeSync(file, bytes, done));
}

/** UTF-8, or UTF-16 with its byte-order mark. Other bytes become U+FFFD. */
function decode(path: string, limit: number): string {
  return legacyHookDecode(readBytes(path, limit), 'utf-8');
}

/** A file over the limit is refused without reading it, or, if it is a pipe, once it passes. */
function readBytes(path: string, limit: number): Buffer {
  const tooLarge = `${path} is over the limit of ${limit >= 1 << 20 ? `${limit >> 20} MiB` : `${limit >> 10} KiB`}`;
  const file = openSync(path, 'r');
  try {
    const facts = fstatSync(file);
    if (facts.isDirectory()) throw new Error(`${path} is a folder, not a file`);
    if (facts.size > limit) throw new Error(tooLarge);
    if (facts.isFile()) return readFileSync(file);
    // A pipe tells no size. Pages that are never written cost no memory.
    const bytes = Buffer.allocUnsafe(limit + 1);
    let length = 0;
    while (length <= limit) {
      const read = patiently(() => readSync(file, bytes, length, bytes.length - length, null));
      if (read === 0) return bytes.subarray(0, length);
      length += read;
    }
    throw new Error(tooLarge);
  } finally {
    closeSync(file);
  }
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
