import type { Result } from '../../game/result.js';
import { parseProlog } from './prolog.js';
import type { Entry, Malformation } from './reading.js';
import { parseText } from './text.js';

/** Reads a file in either format. */
export function parsePuzzles(text: string): Result<Entry[], Malformation> {
  const tidy = text
    .normalize('NFKC')
    .replace(/[\u200b-\u200d\u2060\ufeff]/g, '')
    .replace(/\r\n?/g, '\n');
  return /^[ \t]*problem[ \t]*\(/im.test(tidy) ? parseProlog(tidy) : parseText(tidy);
}
