import { follow, type Limit } from './deduce.js';
import type { Position } from './position.js';
import { restate } from './replay.js';
import { ruleOf } from './ship-rules.js';
import { isClash, type Refutation, type Step } from './step.js';
import { breadthOf, choicesOf, takeSurvey } from './survey.js';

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
