import { applyStep, follow } from './deduce.js';
import { UNKNOWN } from '../puzzle.js';
import type { Position } from './position.js';
import type { Difficulty } from './step.js';
import { supposeCells } from './suppose.js';

/** Marks all that follows by rules up to `limit`. `expert` adds the suppositions that the easy rules refute. */
export function reason(position: Position, limit: Difficulty): 'solved' | 'stuck' | 'clash' {
  for (let progress = true; progress;) {
    if (follow(position, limit).clash) return 'clash';
    if (!position.marks.includes(UNKNOWN)) return 'solved';
    progress = false;
    for (const { step } of limit === 'expert' ? supposeCells(position, 'easy') : []) {
      applyStep(position, step);
      if (follow(position, 'easy').clash) return 'clash';
      progress = true;
    }
  }
  return 'stuck';
}
