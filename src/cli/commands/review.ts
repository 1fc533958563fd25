import type { Command } from 'commander';
import type { Participant } from '../../game/record.js';
import { progressOf } from '../../match/review-progress.js';
import type { Judgement } from '../../review/judgement.js';
import { summarise } from '../../review/summary.js';
import { choosePalette } from '../../terminal/render/palette.js';
import { JUDGEMENT_HEAD, judgementLine, verdictLines } from '../../terminal/reports/review.js';
import { t } from '../../words/en/reports.js';
import { wordParticipant } from '../../words/game.js';
import { wordProgress } from '../../words/review.js';
import { print, printJson } from '../output.js';

export function define(command: Command): void {
  command
    .description('judge each shot of a finished or saved game')
    .argument('<file>', 'a game record; "battleship games" lists them')
    .option('--json', 'print JSON instead')
    .addHelpText('after', '\nExample:\n  battleship review game.json')
    .action(review);
}

async function review(file: string, { json }: { json?: boolean }): Promise<void> {
  const record = (await import('../records.js')).openRecord(file);
  const { judgeShots } = await import('../../review/judge.js');
  const [first, second] = record.players.map(nameOf);
  const names = first === second ? [`${first} 1`, `${second} 2`] : [first, second];
  const judgements: Judgement[] = [];
  if (!json) print([JUDGEMENT_HEAD]);
  for (const judgement of judgeShots(record)) {
    judgements.push(judgement);
    if (!json) print([judgementLine(judgement, names)]);
  }
  const progress = progressOf(judgements.length, record.shots.length, true);
  if (progress.state !== 'whole') throw new Error(wordProgress(t, progress));
  if (!json) return print(['', ...verdictLines(judgements, progress.shots, names, choosePalette({}))]);

  const summaries = [summarise(judgements, 0), summarise(judgements, 1)];
  const shots = judgements.map(({ by, cell, outcome, chance, best, bestChance, exact, fault }) => ({
    by,
    cell,
    outcome,
    chance,
    best,
    bestChance,
    exact,
    fault,
  }));
  const players = summaries.map((summary) => ({
    ...summary,
    costliest: summary.costliest.map(({ index }) => index),
    progress: undefined,
  }));
  printJson({ shots, players });
}

function nameOf(player: Participant): string {
  if (player.kind === 'person') return t.thePlayer;
  return player.kind === 'machine' ? player.level : wordParticipant(t, player);
}
