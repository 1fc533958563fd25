import type { Berth } from '../../game/grid.js';
import { applyStep, deduce, follow } from './deduce.js';
import { UNKNOWN } from '../puzzle.js';
import type { Position } from './position.js';
import { type Clash, type Difficulty, difficultyOf, type Refutation, type Step } from './step.js';
import { takeSurvey } from './survey.js';

/** A step, and the guesses that had to be refuted first. */
export interface Argument {
  readonly step: Step;
  readonly refutations: readonly Refutation[];
}

/** Guesses at single cells, and yields those that fail under rules up to `limit` within `most()` steps. */
export function* supposeCells(
  position: Position,
  limit: Difficulty,
  most: () => number = () => Infinity,
): Generator<Argument> {
  for (const cell of position.unknown) {
    for (const guess of ['ship', 'water'] as const) {
      // The caller may have marked it meanwhile.
      if (position.marks[cell] !== UNKNOWN) break;
      const [ships, water] = guess === 'ship' ? [[cell], []] : [[], [cell]];
      const refutation = refute(position, { ships, water }, limit, most());
      if (!refutation) continue;
      const step = { rule: { code: 'refuted' }, ships: water, water: ships, because: refutation.because } as const;
      yield { step, refutations: [{ guess, cells: [cell], ...refutation }] };
    }
  }
}

/** A refutation of a single cell: the one that settles most for its length if the easy rules will do, else the shortest. */
export function bestSupposition(position: Position): Argument | undefined {
  const lengthOf = (argument: Argument | undefined): number => argument?.refutations[0].chain.length ?? Infinity;
  let best: Argument | undefined;
  let bestYield = 0;
  for (const argument of supposeCells(position, 'easy')) {
    const after = position.copy();
    applyStep(after, argument.step);
    follow(after, 'hard');
    const yielded = (position.unknown.length - after.unknown.length) / (lengthOf(argument) + 1) ** 2;
    if (yielded > bestYield) [best, bestYield] = [argument, yielded];
  }
  if (best) return best;
  for (const argument of supposeCells(position, 'hard', () => lengthOf(best))) {
    if (lengthOf(argument) < lengthOf(best)) best = argument;
  }
  return best;
}

/** Refutes whole ships, longest first, until what is left of their places gives a step. */
export function supposeBerths(start: Position): Argument | undefined {
  const refuted = new Map<Berth, Refutation>();
  const position = start.copy();
  for (let known = -1; refuted.size > known;) {
    known = refuted.size;
    for (const { length, berths } of takeSurvey(position).missing) {
      for (const berth of length > 1 ? berths : []) {
        const refutation = refuteBerth(position, berth);
        if (!refutation) continue;
        refuted.set(berth, refutation);
        position.berths = position.berths.filter((other) => other !== berth);
        if (deduce(position, 'hard')) return withoutNeedless(start, refuted);
      }
      const [argument] = refuted.size > known ? supposeCells(position, 'hard') : [];
      if (argument) return { step: argument.step, refutations: [...refuted.values(), ...argument.refutations] };
    }
  }
  return undefined;
}

/** Keeps just the refutations that the step needs, if those stand by themselves. */
function withoutNeedless(start: Position, refuted: ReadonlyMap<Berth, Refutation>): Argument | undefined {
  function stepWithout(berths: readonly Berth[]): Step | undefined {
    const position = start.copy();
    position.berths = position.berths.filter((berth) => !berths.includes(berth));
    const found = deduce(position, 'hard');
    return found && 'rule' in found ? found : undefined;
  }
  let needed = [...refuted.keys()];
  for (const berth of needed) {
    const rest = needed.filter((other) => other !== berth);
    if (stepWithout(rest)) needed = rest;
  }
  const alone = needed.flatMap((berth) => refuteBerth(start, berth) ?? []);
  const step = stepWithout(needed);
  return step && { step, refutations: alone.length === needed.length ? alone : [...refuted.values()] };
}

function refuteBerth(position: Position, { indexes, halo }: Berth): Refutation | undefined {
  const refutation = refute(position, { ships: indexes, water: halo }, 'hard', Infinity);
  return refutation && { guess: 'berth', cells: indexes, ...refutation };
}

function refute(
  position: Position,
  guess: Pick<Step, 'ships' | 'water'>,
  limit: Difficulty,
  most: number,
): (Pick<Refutation, 'chain' | 'clash'> & Pick<Clash, 'because'>) | undefined {
  const trial = position.copy();
  applyStep(trial, guess);
  const { steps, clash } = follow(trial, limit, most);
  return clash && { ...clash, chain: stepsBehind(clash, steps) };
}

/** Leaves out the steps that played no part in the clash. A rule about ships may rest on any mark before it. */
function stepsBehind({ clash, because }: Clash, steps: readonly Step[]): Step[] {
  if (['too-many', 'no-place', 'stranded'].includes(clash.code)) return [...steps];
  const needed = new Set(because);
  const kept: Step[] = [];
  for (let number = steps.length - 1; number >= 0; number--) {
    const step = steps[number];
    if (![...step.ships, ...step.water].some((index) => needed.has(index))) continue;
    if (difficultyOf(step) !== 'easy') return [...steps.slice(0, number + 1), ...kept];
    kept.unshift(step);
    for (const index of step.because) needed.add(index);
  }
  return kept;
}
