import { countLines, surroundShips, useOneSpare } from './cell-rules.js';
import { SHIP, WATER } from '../puzzle.js';
import type { Position } from './position.js';
import { findCommonCells, placeShips } from './ship-rules.js';
import type { Clash, Difficulty, Finding, Step } from './step.js';
import { sieveByLines, sieveTogether, takeSurvey } from './survey.js';

const SIEVES = [
  ['lines', sieveByLines],
  ['together', sieveTogether],
] as const;

/** The easiest thing that follows without supposing, using no rule harder than `limit`. */
export function deduce(position: Position, limit: Difficulty): Finding {
  const easy = countLines(position) ?? surroundShips(position);
  if (easy || limit === 'easy') return easy;
  let survey = takeSurvey(position);
  const medium = placeShips(position, survey);
  if (medium || limit === 'medium') return medium;
  const hard = findCommonCells(position, survey) ?? useOneSpare(position);
  if (hard) return hard;
  for (const [sieve, sift] of SIEVES) {
    survey = sift(position, survey);
    const found = placeShips(position, survey) ?? findCommonCells(position, survey);
    if (found) return 'clash' in found ? found : { ...found, sieve };
  }
  return undefined;
}

export function applyStep(position: Position, { ships, water }: Pick<Step, 'ships' | 'water'>): void {
  position.mark(ships, SHIP);
  position.mark(water, WATER);
}

/** Deduces on the position until it is stuck or clashes, or has taken `most` steps. */
export function follow(
  position: Position,
  limit: Difficulty,
  most: number = Infinity,
): { steps: Step[]; clash?: Clash } {
  const steps: Step[] = [];
  while (steps.length < most) {
    const found = deduce(position, limit);
    if (!found) break;
    if ('clash' in found) return { steps, clash: found };
    applyStep(position, found);
    steps.push(found);
  }
  return { steps };
}
