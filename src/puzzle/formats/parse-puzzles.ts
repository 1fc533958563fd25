import { composed, plainForms } from '../../game/plain-forms.js';
import { accept, type Result } from '../../game/result.js';
import { prologPuzzles } from './prolog.js';
import type { Entry, Malformation, Readings } from './reading.js';
import { textPuzzles } from './text.js';

/** Reads a file in either format. */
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
  return /^[ \t]*problem[ \t]*\(/im.test(tidy) ? prologPuzzles(tidy) : textPuzzles(tidy);
}
