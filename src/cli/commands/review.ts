import type { Command } from 'commander';
import type { Participant } from '../../game/record.js';
import type { Judgement } from '../../review/judgement.js';
import { summarise } from '../../review/summary.js';
import { JUDGEMENT_HEAD, wordJudgement, wordSummary } from '../../terminal/reports/review.js';
import { choosePalette } from '../../terminal/render/palette.js';
import { print } from '../output.js';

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
    if (!json) print([wordJudgement(judgement, names[judgement.by])]);
  }
  if (judgements.length < record.shots.length)
    throw new Error(`Shot ${judgements.length + 1} is too crowded to decide.`);

  const summaries = [summarise(judgements, 0), summarise(judgements, 1)];
  if (!json)
    return print(summaries.flatMap((summary, seat) => ['', ...wordSummary(summary, names[seat], choosePalette({}))]));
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
  print([JSON.stringify({ shots, players })]);
}

function nameOf(player: Participant): string {
  if (player.kind === 'machine') return player.level;
  return player.kind === 'bot' ? (player.name ?? 'Bot') : 'Player';
}
