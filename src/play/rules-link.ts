import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import * as z from 'zod/mini';
import type { RulesRefusal } from '../game/check-rules.js';
import { parseRules } from '../game/parse.js';
import { accept, refuse, type Result } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import { nameSchema } from '../game/schemas.js';
import { checkVersion, type NewerVersion } from '../game/version.js';

// A link is `#/rules/1/DATA`, where DATA is the JSON of `{ name, rules }` in base64url.

const VERSION = 1;
/** Twenty shaped ships with the longest names take under 5,000 characters. */
const LONGEST = 10_000;

export interface SharedRules {
  readonly name?: string;
  readonly rules: Rules;
}

export type LinkRefusal = RulesRefusal | NewerVersion | { readonly code: 'bad-link' };

const sharedSchema = z.object({ name: z.optional(nameSchema), rules: z.unknown() });

/** The part after `#/`. */
export function makeRulesPath({ name, rules }: SharedRules): string {
  const bytes = new TextEncoder().encode(JSON.stringify({ name, rules }));
  return `rules/${VERSION}/${toBase64url(bytes)}`;
}

/** Takes the parts after `#/rules/`. */
export function parseRulesPath([version, data = '']: readonly string[]): Result<SharedRules, LinkRefusal> {
  const known = checkVersion(Number(version), VERSION);
  if (!known.ok) return known;
  const shared = Number(version) === VERSION && data.length <= LONGEST && sharedSchema.safeParse(decode(data)).data;
  if (!shared) return refuse({ code: 'bad-link' });
  const rules = parseRules(shared.rules);
  return rules.ok ? accept({ name: shared.name, rules: rules.value }) : rules;
}

/** A message may have run its full stop or bracket into the link. */
function decode(data: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(fromBase64url(data.replace(/[^\w-].*/, ''))));
  } catch {
    return undefined;
  }
}
