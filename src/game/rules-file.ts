import type { RulesRefusal } from './check-rules.js';
import { parseJson, parseRules } from './parse.js';
import { plainForms } from './plain-forms.js';
import { refuse, type Result } from './result.js';
import { type Rules, tidyRules } from './rules.js';

export type RulesFileRefusal = RulesRefusal | { readonly code: 'not-json' };

/** In bytes. The largest rules take under a tenth of this. */
export const MAX_RULES_FILE_SIZE = 1 << 16;

/** Reads the text of a rules file. */
export function parseRulesFile(text: string): Result<Rules, RulesFileRefusal> {
  const trimmed = text.trim();
  // Mending could alter a ship's name, so sound JSON is read as it stands.
  const data = parseJson(trimmed) ?? parseJson(mended(trimmed));
  return data === undefined ? refuse({ code: 'not-json' }) : parseRules(data);
}

export function makeRulesFile(rules: Rules): string {
  return `${JSON.stringify(tidyRules(rules), null, 2)}\n`;
}

/** Undoes what editors and typists do to JSON: wide forms, comment lines, fences, curly quotes and last commas. */
function mended(text: string): string {
  return plainForms(text)
    .replace(/^[ \t]*(?:\/\/|#|```).*/gm, '')
    .replace(/[“”„]/g, '"')
    .replace(/,(?=\s*[\]}])/g, '');
}
