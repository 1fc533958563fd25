import type { Cell } from '../game/cell.js';
import { kindOf } from '../game/berths.js';
import type { Rules } from '../game/rules.js';
import { type Heard, isReport } from '../game/shot.js';
import type { News } from '../play/adviser/adviser.js';
import type { Correction } from '../play/adviser/slips.js';
import type { Hint } from '../review/hints.js';
import type { Words } from './en.js';
import { wordAnswer, wordReason, wordReport, wordTotals } from './game.js';

/** A longer list of answers is of no use to someone who looks for a slip. */
const MOST_NAMED = 4;

/** The same words, with each ship's size after its name, since boxes differ in what they call a ship. */
export function sized<Said extends Words>(t: Said, rules: Rules): Said {
  return { ...t, ship: (name: string) => `${t.ship(name)} (${kindOf(rules, name)?.size})` };
}

export function wordAnswers(t: Words, answers: readonly Heard[]): string {
  const said = answers.map((heard) => (isReport(heard) ? wordReport(t, heard) : wordAnswer(t, heard)));
  // A report has commas of its own.
  return answers.some(isReport) ? said.join('; ') : t.format.list(said);
}

/** `called` says that the volley is under way. */
export function wordAdvice(t: Words, advice: readonly Cell[], called: boolean): string {
  return (called ? t.adviser.toReport : t.adviser.fireAt)(advice.map(t.cell).join(' '));
}

export function wordWhy(t: Words, hint: Hint | undefined): string | undefined {
  return hint?.reason && `${t.cell(hint.cell)} · ${wordReason(t, hint.reason)}`;
}

export function wordConflict(t: Words, refused: Heard, conflict: readonly Heard[]): string {
  if (conflict.length === 0) return t.adviser.neverTrue(wordAnswers(t, [refused]));
  if (conflict.length > MOST_NAMED) return t.adviser.clashes(wordAnswers(t, [refused]));
  return t.adviser.contradicts(wordAnswers(t, [refused]), wordAnswers(t, conflict), conflict.length > 1);
}

/** `A1 miss → hit` */
export function wordCorrection(t: Words, { was, now }: Correction): string {
  const said = isReport(now) ? wordTotals(t, now) : [t.marks[now.outcome], now.ship && t.ship(now.ship)].join(' ');
  return `${wordAnswers(t, [was])} → ${said.trim()}`;
}

export function wordNews(t: Words, news: News): string {
  if (news.type === 'refused') return `${wordConflict(t, news.refused, news.conflict)} ${t.adviser.notNoted}`;
  const answers = wordAnswers(t, news.answers);
  if (news.type === 'tookBack') return t.adviser.tookBack(answers);
  const noted = t.adviser.noted(answers);
  return news.type === 'corrected' ? `${t.adviser.corrected(wordCorrection(t, news.correction))} ${noted}` : noted;
}
