import { applyStep, follow } from './deduce.js';
import { UNKNOWN } from '../puzzle.js';
import type { Sheet } from './position.js';
import type { Difficulty } from './step.js';
import { supposeCells } from './suppose.js';

/** Marks all that follows by rules up to `limit`. `expert` adds the suppositions that the easy rules refute. */
export function reason(sheet: Sheet, limit: Difficulty): 'solved' | 'stuck' | 'clash' {
  for (let progress = true; progress;) {
    if (follow(sheet, limit).clash) return 'clash';
    if (!sheet.marks.includes(UNKNOWN)) return 'solved';
    progress = false;
    for (const { step } of limit === 'expert' ? supposeCells(sheet, 'easy') : []) {
      applyStep(sheet, step);
      if (follow(sheet, 'easy').clash) return 'clash';
      progress = true;
    }
  }
  return 'stuck';
}
