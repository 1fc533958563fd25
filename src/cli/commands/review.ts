import type { Command } from 'commander';
import { keeperOf, type Participant } from '../../game/record.js';
import { insist } from '../../game/result.js';
import { isOver } from '../../game/score.js';
import { localRivalIn } from '../../play/local-game.js';
import type { Judgement } from '../../review/judgement.js';
import { choosePalette, type PaletteFlags } from '../../terminal/render/palette.js';
import { printable } from '../../terminal/text.js';
import { t } from '../../words/terminal.js';
import { wordParticipant } from '../../words/game.js';
import { addPaletteFlags } from '../flags.js';
import { print, printJson } from '../output.js';

interface ReviewFlags extends PaletteFlags {
  readonly json?: boolean;
  readonly letterRows?: boolean;
}

export function define(command: Command): void {
  command
    .description('judge each shot of a finished or saved game')
    .argument('<file>', 'a game record; "battleship games" lists them')
    .option('--json', 'print JSON instead')
    .option('--letter-rows', t.letterRowsFlag);
  addPaletteFlags(command).addHelpText('after', '\nExample:\n  battleship review game.json').action(showReview);
}

async function showReview(file: string, flags: ReviewFlags): Promise<void> {
  const { json, letterRows } = flags;
  const record = (await import('../records.js')).openRecord(file);
  const stillPlaying = !isOver(record) && record.seat === null && localRivalIn(record) === 'person';
  if (stillPlaying) throw new Error(t.twoPlayers.notOver);
  if (json) return printJson(insist((await import('../../review/review.js')).review(record)));

  const { judgeShots } = await import('../../review/judge.js');
  const { withOdds } = await import('../../review/with-odds.js');
  const { JUDGEMENT_HEAD, judgementLine, verdictLines } = await import('../../terminal/reports/review.js');
  const [first, second] = record.players.map(nameOf);
  const names = first === second ? [`${first} 1`, `${second} 2`] : [first, second];
  const judgements: Judgement[] = [];
  print([JUDGEMENT_HEAD]);
  for (const judgement of withOdds(record, [...judgeShots(record)])) {
    judgements.push(judgement);
    print([judgementLine(judgement, names, letterRows)]);
  }
  print(['', ...verdictLines(record, judgements, names, keeperOf(record), choosePalette(flags), letterRows)]);
  const forfeits = names.flatMap((name, seat) => {
    const deed = record.forfeits?.[seat];
    return deed ? printable(t.botForfeited(name, deed)) : [];
  });
  if (forfeits.length > 0) print(['', ...forfeits]);
}

function nameOf(player: Participant): string {
  if (player.kind === 'person') return player.name ?? t.thePlayer;
  return player.kind === 'machine' ? (player.name ?? player.level) : wordParticipant(t, player);
}
