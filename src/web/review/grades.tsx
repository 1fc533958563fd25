import type { VNode } from 'preact';
import { type Grade, gradeOf, inHindsight, type Judgement } from '../../review/judgement.js';
import { wordAnswer } from '../../words/game.js';
import { t } from '../language.js';

/** As chess books mark moves, so that a grade reads without its colour. */
const SIGNS: Record<Grade, string> = { sound: '', slip: '?!', mistake: '?', blunder: '??' };

export function GradeSign({ cost }: { cost: number }): VNode | null {
  const grade = gradeOf(cost);
  if (grade === 'sound') return null;
  return (
    <span class={`grade ${grade}`} aria-hidden="true">
      {SIGNS[grade]}
    </span>
  );
}

/** `You: C3 miss, Blunder, +0.9` */
export function moveLabel(name: string, shot: Judgement): string {
  const cost = shot.fault && t().format.signed(shot.cost);
  return t().format.list([`${name}: ${wordAnswer(t(), inHindsight(shot))}`, t().grades[gradeOf(shot.cost)], cost]);
}
