import { countLines, surroundShips, useOneSpare } from './cell-rules.js';
import { SHIP, WATER } from '../puzzle.js';
import type { Sheet } from './position.js';
import { findCommonCells, placeShips } from './ship-rules.js';
import type { Clash, Difficulty, Finding, Step } from './step.js';
import { sieveByLines, sieveTogether, takeSurvey } from './survey.js';

const SIEVES = [
  ['lines', sieveByLines],
  ['together', sieveTogether],
] as const;

/** The easiest thing that follows without supposing, using no rule harder than `limit`. */
export function deduce(sheet: Sheet, limit: Difficulty): Finding {
  const easy = countLines(sheet) ?? surroundShips(sheet);
  if (easy || limit === 'easy') return easy;
  let survey = takeSurvey(sheet);
  const medium = placeShips(sheet, survey);
  if (medium || limit === 'medium') return medium;
  const hard = findCommonCells(sheet, survey) ?? useOneSpare(sheet);
  if (hard) return hard;
  for (const [sieve, sift] of SIEVES) {
    survey = sift(sheet, survey);
    const found = placeShips(sheet, survey) ?? findCommonCells(sheet, survey);
    if (found) return 'clash' in found ? found : { ...found, sieve };
  }
  return undefined;
}

export function applyStep(sheet: Sheet, { ships, water }: Pick<Step, 'ships' | 'water'>): void {
  sheet.mark(ships, SHIP);
  sheet.mark(water, WATER);
}

/** Deduces on the sheet until it is stuck or clashes, or has taken `most` steps. */
export function follow(sheet: Sheet, limit: Difficulty, most: number = Infinity): { steps: Step[]; clash?: Clash } {
  const steps: Step[] = [];
  while (steps.length < most) {
    const found = deduce(sheet, limit);
    if (!found) break;
    if ('clash' in found) return { steps, clash: found };
    applyStep(sheet, found);
    steps.push(found);
  }
  return { steps };
}
