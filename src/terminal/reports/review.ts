import { progressOf } from '../../match/review-progress.js';
import type { Judgement } from '../../review/judgement.js';
import { summarise, type Summary } from '../../review/summary.js';
import { t } from '../../words/en/reports.js';
import { type Names, wordAnswer, wordChance } from '../../words/game.js';
import { wordFault, wordProgress } from '../../words/review.js';
import { wrap } from '../render/layout.js';
import type { Palette } from '../render/palette.js';

export const JUDGEMENT_HEAD = t.reviewHead;

export function judgementLine(shot: Judgement, names: Names): string {
  const share = (chance: number): string => `${shot.exact ? '' : '~'}${wordChance(t, chance)}`.padStart(5);
  const number = String(shot.index + 1).padStart(4);
  const fired = names[shot.by].padEnd(12) + wordAnswer(t, shot).padEnd(22);
  const best = `${shot.best.padEnd(3)} ${share(shot.bestChance)}`;
  return [number, fired, share(shot.chance), best, ...(shot.fault ? [t.costlyMark] : [])].join('  ');
}

/** Each side summed up, or else where the review stopped. */
export function verdictLines(judged: readonly Judgement[], shots: number, names: Names, palette: Palette): string[] {
  const progress = progressOf(judged.length, shots, true);
  if (progress.state !== 'whole') return [wordProgress(t, progress)];
  const [first, second] = ([0, 1] as const).map((seat) => summaryLines(summarise(judged, seat), names[seat], palette));
  return [...first, '', ...second];
}

function summaryLines(summary: Summary, name: string, { bold }: Palette): string[] {
  const { shots, hits, accuracy, expectedHits, luck, costlyShots, costliest, exact } = summary;
  const lessons = costliest.flatMap(({ index, cell, chance, fault }) => {
    const better = t.cellHad(fault.better, wordChance(t, fault.betterChance));
    const text = `#${index + 1}, ${cell} (${wordChance(t, chance)}): ${wordFault(t, fault)} ${better}`;
    return wrap(text, 76).map((line, row) => `${row === 0 ? '  - ' : '    '}${line}`);
  });
  return [
    `${bold(name)}: ${t.hitsIn(hits, shots, t.format.percent(accuracy))}`,
    `  ${t.luckWas(t.format.signed(luck), t.format.number(expectedHits, 1))}${exact ? '' : ` ${t.estimates}`}`,
    `  ${costlyShots === 0 ? t.soundPlay : t.theWorst(costlyShots)}`,
    ...lessons,
  ];
}
