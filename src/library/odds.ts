import type { Cell } from '../game/cell.js';
import { inRows } from '../game/grid.js';
import { accept, refuse, type Result } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import type { Heard } from '../game/shot.js';
import { computeOdds } from '../knowledge/odds.js';
import { type AnswersRefusal, checkAnswers } from './answers.js';
import { bad, faultInFields } from './arguments.js';

/** What `battleship odds --json` prints. */
export interface Odds {
  /** How many layouts agree with the answers. Approximate when estimated, or above 2^53. */
  readonly layouts: number;
  readonly exact: boolean;
  /** A likeliest unshot cell, if any is unshot. */
  readonly best: Cell | null;
  /** By row, then column: the share of those layouts in which a ship covers the cell. */
  readonly odds: readonly (readonly number[])[];
}

/** `shot` counts from 1, and is the first answer or report that can't be true. */
export type OddsRefusal =
  AnswersRefusal | { readonly code: 'impossible'; readonly shot: number } | { readonly code: 'too-large' };

/** The chance of a ship in each cell, after one shooter's answers or reports. A large position is estimated, unless `exact`. */
export function odds(
  rules: Rules,
  answers: readonly Heard[],
  options: { readonly exact?: boolean } = {},
): Result<Odds, OddsRefusal> {
  const fault = faultInFields('options', options ?? {}, ['exact']);
  if (fault) return refuse(fault);
  if (typeof (options?.exact ?? false) !== 'boolean') return refuse(bad('options.exact', 'true or false'));
  const targeting = checkAnswers(rules, answers);
  if (!targeting.ok) return targeting;
  const computed = computeOdds(targeting.value, options?.exact ? 'exact' : 'quick');
  if (!computed.ok) {
    const { refusal } = computed;
    if (refusal.code === 'impossible') return refuse({ code: 'impossible', shot: refusal.shot + 1 });
    return refuse({ code: refusal.code });
  }
  const { layouts, exact, best, chances } = computed.value;
  return accept({ layouts, exact, best, odds: inRows(targeting.value.rules, chances) });
}
