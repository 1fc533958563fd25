import type { Cell } from '../game/cell.js';
import type { Answer } from '../game/shot.js';
import type { Words } from './en.js';
import { wordAnswer } from './game.js';

// Cells come here under the labels that the player uses.

export function wordAnswers(t: Words, answers: readonly Answer[]): string {
  return t.format.list(answers.map((answer) => wordAnswer(t, answer)));
}

/** `called` says that the volley is under way. */
export function wordAdvice(t: Words, advice: readonly Cell[], called: boolean): string {
  return (called ? t.adviser.toReport : t.adviser.fireAt)(advice.join(' '));
}

export function wordConflict(t: Words, refused: Answer, conflict: readonly Answer[]): string {
  if (conflict.length === 0) return t.adviser.neverTrue(wordAnswer(t, refused));
  return t.adviser.contradicts(wordAnswer(t, refused), wordAnswers(t, conflict), conflict.length > 1);
}
