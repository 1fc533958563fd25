import { setTimeout as wait } from 'node:timers/promises';
import { Random } from '../../../game/random.js';
import type { GameRecord } from '../../../game/record.js';
import type { Rules } from '../../../game/rules.js';
import type { Placement } from '../../../game/berths.js';
import type { LevelName } from '../../../machine/levels/level.js';
import type { Admiral } from '../../../play/admiral.js';
import type { Saver, Snapshot } from '../../../play/local-game.js';
import { MachineGame } from '../../../play/machine-game.js';
import type { Opponent } from '../../../play/opponent.js';
import { thinking } from '../../../play/thinking.js';
import { GameScreen, type ScreenSettings } from '../../../terminal/game-screen.js';
import { canRedraw, openRenderer, type ScreenFlags } from '../../../terminal/render/open-renderer.js';
import { choosePalette, type PaletteFlags } from '../../../terminal/render/palette.js';
import type { Renderer } from '../../../terminal/render/renderer.js';
import type { Placing } from '../../../terminal/stages/stage.js';
import { t } from '../../../words/terminal.js';
import { wordSides } from '../../../words/game.js';
import { type RuleFlags, secureSeed } from '../../flags.js';
import { warn } from '../../output.js';
import { fileSaver } from './saving.js';

/** In milliseconds: long enough to see one's own shot land. */
const PAUSE = 350;

export interface PlayFlags extends RuleFlags, PaletteFlags, ScreenFlags {
  readonly opponent?: LevelName | 'person';
  readonly bot?: string;
  readonly moveTime: number;
  readonly place?: Placing;
  readonly seed?: string;
  readonly save?: string;
  readonly saveRules?: string;
  readonly resume?: string | true;
  readonly letterRows?: boolean;
  /** No flag: the fleet of a player who tired of waiting for a person. */
  readonly ships?: readonly Placement[];
}

/** How the first game of a match begins. */
export interface Opening {
  readonly rules: Rules;
  /** The machine's level, `bot` for the program in the flags, or `person` for a second player. */
  readonly rival: LevelName | 'bot' | 'person';
  readonly machineSeed: string;
  readonly placing: Placing;
  readonly resumed?: string;
  readonly resumedInUse?: boolean;
  readonly opened?: GameRecord;
}

interface Wiring extends Opening {
  readonly flags: PlayFlags;
  readonly interactive: boolean;
  readonly renderer: Renderer;
  readonly saver: Saver;
}

type Seating = Pick<ScreenSettings, 'seat' | 'rival' | 'names' | 'admiral' | 'twoPlayers' | 'blind'>;

/** Wires a controller to the game screen, and runs it until the player leaves. */
export async function playMatch(opening: Opening, flags: PlayFlags, interactive: boolean): Promise<void> {
  const { rules, rival, placing } = opening;
  const bot = flags.bot ? await startBots(flags.bot, flags.moveTime) : undefined;
  const palette = choosePalette(flags);
  const renderer = openRenderer(rules, palette, flags);
  const report = renderer.steerable ? (message: string) => renderer.tell(message) : warn;
  const saver = fileSaver({ ...opening, file: flags.save, interactive }, report);
  const wiring = { ...opening, flags, interactive, renderer, saver };
  const seating = await (rival === 'person' ? seatTwoPlayers(wiring) : seatAgainstMachine(wiring, rival, bot));
  const { letterRows, seed = secureSeed() } = flags;
  const seeded = flags.seed !== undefined;
  await new GameScreen({ ...seating, renderer, interactive, palette, placing, letterRows, seed, seeded }).run();
  seating.seat.close();
}

async function seatAgainstMachine(
  wiring: Wiring,
  rival: LevelName | 'bot',
  bot: ((seed: string) => Opponent) | undefined,
): Promise<Seating> {
  const { rules, machineSeed, flags, interactive, renderer, saver } = wiring;
  // Relayed, as news of a lesson must outlast the game that taught it.
  const report = renderer.steerable ? (message: string) => renderer.relay(message) : warn;
  const admiral = rival === 'admiral' ? await admiralFor(interactive, report) : undefined;
  const settings = {
    saver,
    admiral,
    bot,
    thinker: thinking,
    pause: renderer.steerable ? () => wait(PAUSE) : undefined,
    seedFor: (round: number) => (round === 1 ? machineSeed : new Random(machineSeed, 'rematch', round).seed()),
  };
  const first = resumedIn(wiring) ?? (await MachineGame.begin({ rules, rival, ships: flags.ships }, settings));
  const seat = new MachineGame(first, settings);
  saver.save(seat.snapshot);
  if (seat.memoryTrouble) report(t.recordsMemory[seat.memoryTrouble]);
  const names = wordSides(t, 0, t.theMachine);
  return { seat, names, rival: bot ? t.rivals.bot : rival, admiral: interactive ? admiral : undefined };
}

async function seatTwoPlayers(wiring: Wiring): Promise<Seating> {
  const { rules, interactive, saver } = wiring;
  const { TwoPlayerGame } = await import('../../../play/two-player-game.js');
  const seat = new TwoPlayerGame(resumedIn(wiring) ?? TwoPlayerGame.begin(rules, saver), saver);
  saver.save(seat.snapshot);
  const blind = !canRedraw();
  if (blind && interactive) warn(t.noCover);
  // Either player may be the one who looks at the shell, or brings the game back.
  if (!blind) process.prependListener('SIGTSTP', () => seat.cover());
  return { seat, twoPlayers: seat, blind, rival: t.rivals.friend, names: wordSides(t, null, '') };
}

function resumedIn({ opened, saver }: Wiring): Snapshot | undefined {
  return opened && { id: opened.id ?? saver.newId(), record: opened, earlierWins: opened.earlierWins ?? [0, 0] };
}

async function admiralFor(interactive: boolean, report: (message: string) => void): Promise<Admiral> {
  const { openAdmiral, forgetfulAdmiral } = await import('../../admiral.js');
  return interactive ? openAdmiral(report) : forgetfulAdmiral();
}

async function startBots(command: string, moveTime: number): Promise<(seed: string) => Opponent> {
  const { botOpponents } = await import('../../../arena/bot.js');
  const { openBotLog } = await import('../../bot-log.js');
  return botOpponents({ command, moveTime, log: openBotLog() });
}
