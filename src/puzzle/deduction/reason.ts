import { UNKNOWN } from '../signs.js';
import { follow, type Limit } from './deduce.js';
import type { Position } from './position.js';
import { restate, shorten } from './replay.js';
import { ruleOf } from './ship-rules.js';
import { isClash, type Refutation, type Step } from './step.js';
import { breadthOf, choicesOf, takeSurvey } from './survey.js';

type Outcome = 'solved' | 'stuck' | 'clash';

/** A guess is followed this many times further than it may finally be, since most steps on the way prove needless. */
export const DETOUR = 3;

/**
 * Marks all that follows by rules up to `limit`. `expert` adds the suppositions that the easy rules refute within
 * `longest` steps. `taken` is told every step, in order.
 */
export function reason(
  position: Position,
  limit: Limit,
  longest: number = Infinity,
  taken: (step: Step) => void = () => {},
): Outcome {
  function clashes(rules: Limit): boolean {
    const { steps, clash } = follow(position, rules);
    for (const step of steps) taken(step);
    return clash !== undefined;
  }
  for (let progress = true; progress;) {
    if (clashes(limit)) return 'clash';
    if (!position.marks.includes(UNKNOWN)) return 'solved';
    progress = false;
    for (const cell of limit === 'expert' ? position.unknown : []) {
      const step = supposeCell(position, cell, longest);
      if (!step) continue;
      position.apply(step);
      taken(step);
      if (clashes('easy')) return 'clash';
      progress = true;
    }
  }
  return 'stuck';
}

function supposeCell(position: Position, cell: number, longest: number): Step | undefined {
  if (position.marks[cell] !== UNKNOWN) return undefined;
  for (const guess of ['ship', 'water'] as const) {
    const found = refute(position, { guess, cells: [cell] }, 'easy', DETOUR * longest);
    if (!found) continue;
    const refutation = found.chain.length > longest ? shorten(position, found) : found;
    if (refutation.chain.length <= longest) return opposite(refutation);
  }
  return undefined;
}

export type Guess = Pick<Refutation, 'guess' | 'cells'>;

/** Follows a guess for at most `most` steps. What it returns may have needless ones. */
export function refute(position: Position, guess: Guess, limit: Limit, most: number): Refutation | undefined {
  const { steps, clash } = follow(position.supposing(guess), limit, most);
  return clash && { ...guess, chain: steps, end: clash };
}

/**
 * Where the rules get stuck, takes the ship with the fewest places and refutes each in turn. Given guesses enough, that
 * refutes anything false. Each guess is taken from `allowance`.
 */
export function refuteByCases(
  position: Position,
  guess: Guess,
  allowance: { guesses: number },
): Refutation | undefined {
  allowance.guesses--;
  const trial = position.supposing(guess);
  const { steps: chain, clash } = follow(trial, 'plain');
  if (clash) return { ...guess, chain, end: clash };
  const choice = choicesOf(trial, takeSurvey(trial))
    .sort((a, b) => breadthOf(a) - breadthOf(b))
    .at(0);
  if (!choice || breadthOf(choice) > allowance.guesses) return undefined;
  const cases: Refutation[] = [];
  for (const { indexes } of choice.berths.slice(0, breadthOf(choice))) {
    const inner = allowance.guesses > 0 && refuteByCases(trial, { guess: 'berth', cells: indexes }, allowance);
    if (!inner) return undefined;
    cases.push(inner);
  }
  const end = restate(trial, ruleOf(choice), cases);
  return isClash(end) ? { ...guess, chain, end } : undefined;
}

/** The step that marks a cell the other way from a refuted guess. */
export function opposite(refutation: Refutation): Step {
  const { guess, cells } = refutation;
  const marks = guess === 'water' ? { ships: cells, water: [] } : { ships: [], water: cells };
  return { rule: { code: 'refuted' }, ...marks, because: cells, refutations: [refutation] };
}
