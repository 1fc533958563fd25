import { readLimited } from '../script/files.js';
import { linesOf } from '../script/text.js';

/** A text file in any of the encodings that the scripted game reads, with plain line ends. */
export function readText(path: string, limit: number): string {
  return [...linesOf(readLimited(path, limit))].join('\n');
}
