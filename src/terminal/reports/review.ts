import type { Fault, Judgement } from '../../review/judgement.js';
import type { Summary } from '../../review/summary.js';
import { wrap } from '../render/layout.js';
import type { Palette } from '../render/palette.js';
import { percent, plural } from '../text.js';
import { wordAnswer } from '../wording.js';

const FAULTS: Record<Fault['code'], string> = {
  'known-empty': 'ships never touch, so it had to be empty',
  'no-fit': 'no ship could fit there',
  'left-wounded': 'a ship that was already hit was waiting to be finished',
  'wrong-side': 'the wounded ship was far likelier to run another way',
  cramped: 'few of the remaining layouts put a ship there',
};

export const JUDGEMENT_HEAD = `   #  ${'By'.padEnd(12)}${'Shot'.padEnd(22)} Chance  Best`;

export function wordJudgement(shot: Judgement, name: string): string {
  const share = (chance: number): string => `${shot.exact ? '' : '~'}${percent(chance)}`.padStart(5);
  const start = `${String(shot.index + 1).padStart(4)}  ${name.padEnd(12)}${wordAnswer(shot).padEnd(22)}`;
  return `${start}  ${share(shot.chance)}  ${shot.best.padEnd(3)} ${share(shot.bestChance)}${shot.fault ? '  costly' : ''}`;
}

export function wordSummary(summary: Summary, name: string, { bold }: Palette): string[] {
  const { shots, hits, accuracy, expectedHits, luck, costlyShots, costliest, exact } = summary;
  const lessons = costliest.flatMap(({ index, cell, chance, fault }) => {
    const text = `#${index + 1}, ${cell} (${percent(chance)}): ${FAULTS[fault.code]}. ${fault.better} had ${percent(fault.betterChance)}.`;
    return wrap(text, 76).map((line, row) => `${row === 0 ? '  - ' : '    '}${line}`);
  });
  return [
    `${bold(name)}: ${plural(hits, 'hit')} in ${plural(shots, 'shot')}, accuracy ${percent(accuracy)}.`,
    `  Luck ${luck >= 0 ? '+' : ''}${luck.toFixed(1)}: those shots would hit ${expectedHits.toFixed(1)} times on average.${exact ? '' : ' Some odds are estimates.'}`,
    costlyShots === 0 ? '  No costly shots.' : `  ${plural(costlyShots, 'costly shot')}. The worst:`,
    ...lessons,
  ];
}
