import { UNKNOWN } from '../puzzle.js';
import { follow, type Limit } from './deduce.js';
import type { Position } from './position.js';
import { opposite, refute } from './refute.js';
import { shorten } from './replay.js';
import type { Step } from './step.js';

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
