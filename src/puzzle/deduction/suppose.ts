import type { Berth } from '../../game/grid.js';
import { isFinished } from '../puzzle.js';
import { type Mark, SHIP, UNKNOWN } from '../signs.js';
import { planCrossing } from './crossing.js';
import { follow } from './deduce.js';
import { Position } from './position.js';
import { DETOUR, type Guess, opposite, reason, refute, refuteByCases } from './reason.js';
import { replay, restate, shorten } from './replay.js';
import { isClash, MOST_SUPPOSED, type Refutation, sizeOf, type Step, totalSize } from './step.js';
import { openBerths, takeSurvey } from './survey.js';

/** Guesses in one argument by cases, and in the whole search for one. `bench/puzzle-hints.ts` shows what they explain. */
const MOST_CASES = 64;
const MOST_GUESSES = 20_000;
/** Among shaped ships, guesses times the berths that each goes through: a few seconds, as `bench/shaped.ts` shows. */
const MOST_SHAPED_LOOKS = 500_000;

/** The shortest supposition to be found. The solution only spares trying the guesses that are true. */
export function suppose(position: Position, solution: readonly Mark[]): Step | undefined {
  const guesses = position.unknown.map((cell): Guess => ({
    guess: solution[cell] === SHIP ? 'water' : 'ship',
    cells: [cell],
  }));
  const onCell = supposeCells(position, guesses);
  if (position.puzzle.shapes) {
    if (onCell) return onCell;
    const berths = openBerths(takeSurvey(position)).length;
    const most = Math.min(MOST_GUESSES, MOST_SHAPED_LOOKS / berths);
    const onShips = berths <= most ? supposeShips(position, solution) : undefined;
    return onShips ?? supposeByCases(position, guesses, most);
  }
  if (onCell && totalSize(onCell) <= 1 + MOST_SUPPOSED) return onCell;
  const others = [carryOver(position), supposeShips(position, solution)];
  return shortest(position, [onCell, ...others]) ?? supposeByCases(position, guesses, MOST_GUESSES);
}

function supposeCells(position: Position, guesses: readonly Guess[]): Step | undefined {
  const steps: Step[] = [];
  let least = Infinity;
  for (const limit of ['easy', 'plain'] as const) {
    for (const guess of guesses) {
      // Thousands of shaped berths make a search for a still shorter one too slow.
      if (position.puzzle.shapes && limit === 'plain' && least <= MOST_SUPPOSED) break;
      const found = refute(position, guess, limit, DETOUR * least);
      if (!found) continue;
      const refutation = shorten(position, found);
      least = Math.min(least, refutation.chain.length);
      steps.push(opposite(refutation));
    }
  }
  return shortest(position, steps);
}

/**
 * The generator solved its puzzle from the givens by short suppositions. The first of its steps that the player lacks
 * rests only on marks that the player has, and more marks never make it longer.
 */
export function carryOver(position: Position): Step | undefined {
  const steps: Step[] = [];
  reason(Position.of(position.puzzle), 'expert', MOST_SUPPOSED, (step) => steps.push(step));
  const next = steps.find(({ ships, water }) => [...ships, ...water].some((cell) => position.marks[cell] === UNKNOWN));
  const refutation = next?.rule.code === 'refuted' && next.refutations && replay(position, next.refutations[0]);
  return refutation ? opposite(shorten(position, refutation)) : undefined;
}

/** Refutes whole ships, until the places that are left agree on a cell. */
function supposeShips(position: Position, solution: readonly Mark[]): Step | undefined {
  const survey = takeSurvey(position);
  const refuted = new Map<Berth, Refutation>();
  for (const berth of openBerths(survey)) {
    if (isFinished(berth, solution)) continue;
    const found = refute(position, { guess: 'berth', cells: berth.indexes }, 'plain', Infinity);
    if (found) refuted.set(berth, shorten(position, found));
  }
  const plan = planCrossing(position, survey, (berth) => {
    const refutation = refuted.get(berth);
    return refutation ? sizeOf(refutation) : Infinity;
  });
  const found =
    plan &&
    restate(
      position,
      plan.rule,
      plan.crossed.flatMap((berth) => refuted.get(berth) ?? []),
    );
  return isClash(found) ? undefined : found;
}

/** Allows twice as many cases each round, so that the smallest arguments are met first. */
function supposeByCases(position: Position, guesses: readonly Guess[], most: number): Step | undefined {
  const steps: Step[] = [];
  let spent = 0;
  for (let cases = 4; cases <= MOST_CASES && steps.length === 0; cases *= 2) {
    for (const guess of guesses) {
      if (spent > most) break;
      const allowance = { guesses: cases };
      const found = refuteByCases(position, guess, allowance);
      spent += cases - allowance.guesses;
      if (found) steps.push(opposite(shorten(position, found)));
    }
  }
  return shortest(position, steps);
}

/** Of the steps with least to read, the one after which most follows. */
function shortest(position: Position, candidates: readonly (Step | undefined)[]): Step | undefined {
  const steps = candidates.filter((step) => step !== undefined);
  const least = Math.min(...steps.map(totalSize));
  const tied = steps.filter((step) => totalSize(step) === least);
  const left = tied.map((step) => {
    const after = position.copy();
    after.apply(step);
    follow(after, 'plain');
    return after.unknown.length;
  });
  return tied[left.indexOf(Math.min(...left))];
}
