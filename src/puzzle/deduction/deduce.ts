import { SHIP } from '../signs.js';
import { clearCorners, countLine, findBrokenLine, followPiece, useOneSpare } from './cell-rules.js';
import { crossAtAGlance } from './crossing.js';
import type { Position } from './position.js';
import { placeShips, weigh } from './ship-rules.js';
import { type Clash, type Difficulty, type Finding, isClash, type Step } from './step.js';
import { choicesOf, takeSurvey } from './survey.js';

/** The hardest rules to use. `plain` is `hard` without crossing out places. */
export type Limit = Difficulty | 'plain';

/** The easiest thing that follows without supposing. */
export function deduce(position: Position, limit: Limit): Finding {
  const { counted } = position;
  const easy = findBrokenLine(position) ?? first(position, counted, countLine) ?? surroundShips(position);
  if (easy || limit === 'easy') return easy;
  const survey = takeSurvey(position);
  const medium = placeShips(position, survey);
  if (medium || limit === 'medium') return medium;
  const plain = first(position, choicesOf(position, survey), weigh) ?? first(position, counted, useOneSpare);
  if (plain || limit === 'plain') return plain;
  return crossAtAGlance(position, survey);
}

/** Deduces on the position until it is stuck or clashes, or has taken `most` steps. */
export function follow(position: Position, limit: Limit, most: number = Infinity): { steps: Step[]; clash?: Clash } {
  const steps: Step[] = [];
  for (;;) {
    const found = deduce(position, limit);
    if (isClash(found)) return { steps, clash: found };
    if (!found || steps.length >= most) return { steps };
    position.apply(found);
    steps.push(found);
  }
}

function surroundShips(position: Position): Finding {
  const { marks } = position;
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] !== SHIP) continue;
    const found = followPiece(position, cell) ?? clearCorners(position, cell);
    if (found) return found;
  }
  return undefined;
}

function first<T>(position: Position, subjects: readonly T[], rule: (at: Position, subject: T) => Finding): Finding {
  for (const subject of subjects) {
    const found = rule(position, subject);
    if (found) return found;
  }
  return undefined;
}
