import type { Cell } from '../game/cell.js';
import { type Heard, isReport } from '../game/shot.js';
import type { Words } from './en.js';
import { wordAnswer, wordReport } from './game.js';

export function wordAnswers(t: Words, answers: readonly Heard[]): string {
  const said = answers.map((heard) => (isReport(heard) ? wordReport(t, heard) : wordAnswer(t, heard)));
  // A report has commas of its own.
  return answers.some(isReport) ? said.join('; ') : t.format.list(said);
}

/** `called` says that the volley is under way. */
export function wordAdvice(t: Words, advice: readonly Cell[], called: boolean): string {
  return (called ? t.adviser.toReport : t.adviser.fireAt)(advice.map(t.cell).join(' '));
}

export function wordConflict(t: Words, refused: Heard, conflict: readonly Heard[]): string {
  if (conflict.length === 0) return t.adviser.neverTrue(wordAnswers(t, [refused]));
  return t.adviser.contradicts(wordAnswers(t, [refused]), wordAnswers(t, conflict), conflict.length > 1);
}
