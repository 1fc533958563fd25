import type { Findings } from '../machine/memory/findings.js';
import type { Words } from './en.js';

export interface FindingsInWords {
  readonly games: string;
  readonly habit: string;
  /** How sure it is, and whether it hides, as far as there is anything to say. */
  readonly details: readonly string[];
}

/** A player can always do something new, so the admiral never claims to be certain. */
const SUREST = 0.99;

/** Without findings, it tells how to give the admiral some. */
export function wordFindings({ memory, format }: Words, findings: Findings | undefined): FindingsInWords {
  if (!findings) return { games: memory.stranger, habit: memory.invitation, details: [] };
  const { games, habit, hiding } = findings;
  const details = [];
  if (habit.code !== 'none') details.push(memory.sure(format.percent(Math.min(habit.share, SUREST))));
  if (hiding) details.push(memory.hiding);
  return { games: memory.games(games), habit: memory.habits[habit.code], details };
}
