import { type Command, Option } from 'commander';
import { Game } from '../../../game/game.js';
import { Random } from '../../../game/random.js';
import { LEVEL_NAMES, type LevelName } from '../../../machine/level-names.js';
import { LocalSeat } from '../../../play/local-seat.js';
import type { Opponent } from '../../../play/opponent.js';
import { GameScreen } from '../../../terminal/game-screen.js';
import { choose } from '../../../terminal/menu.js';
import { openRenderer } from '../../../terminal/render/open-renderer.js';
import { choosePalette } from '../../../terminal/render/palette.js';
import { PLACINGS } from '../../../terminal/stages/placing.js';
import { t } from '../../../words/en/terminal.js';
import { wordSides } from '../../../words/game.js';
import { addPaletteFlags, addRuleFlags, rulesFrom, secureSeed, wholeNumber } from '../../flags.js';
import { warn } from '../../output.js';
import { exitOnSignals } from '../../signals.js';
import type { Opening, PlayFlags } from './opening.js';
import { machineOpponent } from './opponents.js';
import { keepSaved } from './saving.js';

const PAUSE = 350;
const OPPONENTS = [...LEVEL_NAMES, 'person'];

export function define(command: Command): void {
  command
    .description('play against the machine, or a second player (the default command)')
    .addOption(
      new Option('--opponent <level>', 'the machine’s level, or a second player (default: random)').choices(OPPONENTS),
    )
    .addOption(new Option('--place <how>', 'how your fleet is placed (default: random)').choices(PLACINGS))
    .option('--seed <N>', 'the same seed and input give the same game')
    .option('--save <file>', 'keep the game record in this file')
    .option('--resume [file]', 'go on with a saved game (default: the newest unfinished one)')
    .addOption(new Option('--bot <command>', 'play against an outside program instead').conflicts('opponent'))
    .option('--move-time <ms>', 'that program’s limit for each answer', wholeNumber(1, 3_600_000), 10_000)
    .option('--plain', 'line by line, for screen readers');
  addRuleFlags(addPaletteFlags(command))
    .addHelpText('after', '\nExample:\n  battleship play --rules classic --opponent hunter --place manual')
    .action(play);
}

export async function play(flags: PlayFlags): Promise<void> {
  exitOnSignals();
  const interactive = process.stdin.isTTY === true;
  const opening = flags.resume
    ? (await import('./resume.js')).resume(flags, interactive)
    : await begin(flags, interactive);
  if (!opening) return;
  if (opening.level === 'person') return (await import('./two-players.js')).playTwoPlayers(opening, flags, interactive);

  const { game, level, machineSeed, placing, resumed, resumedInUse, opened } = opening;
  const bots = flags.bot && (await startBots(flags.bot, flags.moveTime));
  const palette = choosePalette(flags);
  const renderer = openRenderer(game.rules, palette, flags.plain ?? false);
  const pause = renderer.steerable ? PAUSE : 0;
  let savedId: (() => string | undefined) | undefined;
  const admiral =
    level === 'admiral'
      ? new (await import('./admiral.js')).Admiral({
          rules: game.rules,
          opened,
          interactive,
          savedId: () => savedId?.(),
          // Relayed, as news of a lesson must outlast the game that taught it.
          report: renderer.steerable ? (message) => renderer.relay(message) : warn,
        })
      : undefined;
  const opponentFor = (round: number): Opponent => {
    const seed = round === 1 ? machineSeed : new Random(machineSeed, 'rematch', round).seed();
    if (bots) return bots(seed);
    return admiral?.opponent(round, seed, pause) ?? machineOpponent(level as LevelName, seed, pause);
  };
  const seat = new LocalSeat(game, opponentFor, [0, 0], opened?.hints);
  if (interactive || flags.save) {
    const saving = { file: flags.save, resumed, resumedInUse, opened, interactive };
    savedId = keepSaved(seat, saving, renderer.steerable ? (message) => renderer.tell(message) : warn);
  }
  await new GameScreen({
    seat,
    renderer,
    interactive,
    palette,
    rival: bots ? t.rivals.bot : level,
    names: wordSides(t, 0, t.theMachine),
    recollection: interactive ? admiral : undefined,
    placing,
    seed: flags.seed ?? secureSeed(),
  }).run();
  seat.close();
}

async function startBots(command: string, moveTime: number): Promise<(seed: string) => Opponent> {
  const { botOpponents } = await import('../../../arena/bot-opponent.js');
  const { openBotLog } = await import('../../bot-log.js');
  return botOpponents({ command, moveTime, log: openBotLog() });
}

async function begin(flags: PlayFlags, interactive: boolean): Promise<Opening | undefined> {
  const game = new Game(rulesFrom(flags));
  const plain = flags.plain ?? false;
  let level: Opening['level'] | undefined = flags.bot ? 'bot' : flags.opponent;
  level ??= interactive ? await choose(t.whichOpponent, t.opponentHints, plain) : 'random';
  if (!level) return undefined;
  const placing = flags.place ?? (interactive ? await choose(t.whichPlacing, t.placings, plain) : 'random');
  const machineSeed = flags.seed === undefined ? secureSeed() : new Random(flags.seed, 'machine').seed();
  return placing && { game, level, machineSeed, placing };
}
