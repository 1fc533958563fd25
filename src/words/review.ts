import type { Fault, Judgement } from '../review/judgement.js';
import type { Summary } from '../review/summary.js';
import type { Words } from './en.js';

function wordFault(t: Words, { code, because, ways }: Fault): string {
  return ways ? t.fewWays(...ways) : t.faults[code](t.format.list(because.map(t.cell)));
}

/** The cause and the cost. The better cell is not named, which would spoil Try again. */
export function wordLesson(t: Words, { fault, cost }: Pick<Judgement, 'fault' | 'cost'>): string {
  return fault ? t.verdicts.both(wordFault(t, fault), t.verdicts.itCost(t.format.number(cost, 1))) : '';
}

/** A game split into par, shots given away and luck. Luck takes up the rounding, so that the figures add up. */
export function wordVerdict(
  t: Words,
  summary: Pick<Summary, 'shots' | 'par' | 'givenAway' | 'stillNeeded'>,
  name?: string,
): string {
  const [par, givenAway, more] = [summary.par, summary.givenAway, summary.stillNeeded].map(Math.round);
  const taken = more > 0 ? t.verdicts.unfinished(summary.shots, more, name) : t.verdicts.needed(summary.shots, name);
  return t.verdicts.both(taken, t.verdicts.split(par, givenAway, par + givenAway - summary.shots - more, name));
}
