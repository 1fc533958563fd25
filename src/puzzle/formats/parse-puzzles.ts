import { composed, plainForms } from '../../game/plain-forms.js';
import { accept, type Result } from '../../game/result.js';
import { bimaruPuzzles } from './bimaru.js';
import { prologPuzzles } from './prolog.js';
import { addressPuzzles } from './puzz-link.js';
import type { Entry, Malformation, Readings } from './reading.js';
import { textPuzzles } from './text.js';

/** Reads a file in any of the formats. */
export function parsePuzzles(text: string): Result<Entry[], Malformation> {
  const entries: Entry[] = [];
  for (const entry of eachPuzzle(text)) {
    if (!entry.ok) return entry;
    entries.push(entry.value);
  }
  return accept(entries);
}

/** One at a time, since a puzzle takes far more memory than its text. Stop at the first refusal. */
export function eachPuzzle(text: string): Readings {
  const tidy = composed(plainForms(text).replace(/[\u200b-\u200d\u2060\ufeff]/g, '')).replace(/\r\n?/g, '\n');
  if (/^[ \t]*problem[ \t]*\(/im.test(tidy)) return prologPuzzles(tidy);
  // The project's own format comes before the other two, since its title or comments may look like them.
  if (/^[ \t"]*fleet\b/im.test(tidy)) return textPuzzles(tidy);
  if (/^[ \t"]*row\b/im.test(tidy)) return bimaruPuzzles(tidy);
  return /[?&]\w+\/|^battleship\//m.test(tidy) ? addressPuzzles(tidy) : textPuzzles(tidy);
}
