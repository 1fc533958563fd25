import { type Command, InvalidArgumentError } from 'commander';
import { Replay, type ReplayedGame, SPEEDS } from '../../play/replay.js';
import { parseLink } from '../../protocol/links.js';
import { choosePalette, type PaletteFlags } from '../../terminal/render/palette.js';
import { wordRefusal } from '../../words/game.js';
import { t } from '../../words/terminal.js';
import { addPaletteFlags } from '../flags.js';
import { print } from '../output.js';
import { exitOnSignals } from '../signals.js';

interface Flags extends PaletteFlags {
  readonly speed: number;
  readonly plain?: boolean;
  readonly letterRows?: boolean;
}

export function define(command: Command): void {
  command
    .description('play a finished game back, with both fleets shown')
    .argument('<game>', 'a game record, or the link of an online game')
    .option('--speed <times>', `shots a second: ${SPEEDS.join(', ')}`, parseSpeed, 1)
    .option('--plain', 'print the whole game at once, as in a pipe')
    .option('--letter-rows', t.letterRowsFlag);
  addPaletteFlags(command)
    .addHelpText('after', `\nKeys:\n  ${t.replayKeys.join(' ')}\n\nExample:\n  battleship replay game.json --speed 4`)
    .action(showReplay);
}

async function showReplay(game: string, flags: Flags): Promise<void> {
  const record = /^https?:\/\//.test(game) ? await fetchLinked(game) : (await import('../records.js')).openRecord(game);
  const replay = Replay.open(record, globalThis);
  if (!replay.ok) throw new Error(t.cannotOpen(game, wordRefusal(t, replay.refusal)));
  const { ReplayScreen } = await import('../../terminal/replay-screen.js');
  const { canRedraw } = await import('../../terminal/render/open-renderer.js');
  const screen = new ReplayScreen(replay.value, choosePalette(flags), flags.letterRows);
  if (flags.plain || !canRedraw()) return print(screen.transcript());
  exitOnSignals();
  replay.value.setSpeed(flags.speed);
  await screen.run();
}

async function fetchLinked(link: string): Promise<ReplayedGame> {
  const place = parseLink(link.replace('#/replay/online/', '#/g/'));
  if (!place) throw new Error(t.cannotOpen(link, t.notAGameLink));
  const { ServerApi } = await import('../../play/online/server-api.js');
  const { fetchRecord } = await import('../../play/online/finished-game.js');
  const record = await fetchRecord(new ServerApi(place.server), place.id);
  if (!record.ok) throw new Error(t.cannotOpen(link, wordRefusal(t, record.refusal)));
  return record.value;
}

function parseSpeed(text: string): number {
  const speed = Number(text.replace(/[x×]$/, ''));
  if (!SPEEDS.includes(speed)) throw new InvalidArgumentError(`Give one of ${SPEEDS.join(', ')}.`);
  return speed;
}
