import { setImmediate } from 'node:timers/promises';
import type { Rules } from '../game/rules.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { callSize } from '../game/turns.js';
import { Forfeit } from '../play/opponent.js';
import { type Batch, playBatch, type PlayedGame } from './batch.js';
import type { Tap } from './bot-process.js';
import { type Absence, type Bot, BotContestant, CannotStart, type Trace } from './bot.js';
import { partOpening } from './schedule.js';

/**
 * A sitting is the games that one process plays: 1 to 20, 21 to 40 and so on. What a bot carries from game to game,
 * be it knowledge or a bug, then depends on the schedule and never on the threads. Longer sittings would start fewer
 * processes, and shorter ones would share out a short run better.
 */
export const GAMES_A_SITTING = 20;
/** The games that a bot is waited for, when it is late in each. */
const CHANCES = 3;

export interface SeatedGame extends PlayedGame {
  /** For each seat that a bot forfeited. */
  readonly traces?: readonly (Trace | undefined)[];
}

export interface Sitting {
  readonly batch: Batch;
  /** By seat. A built-in level has none. */
  readonly bots: readonly (Bot | undefined)[];
  readonly stop: AbortSignal;
  readonly tapFor: (seat: number, game: number) => Tap | undefined;
  readonly onGame: (game: SeatedGame) => void;
  /** If given, a bot that never fires here is dropped from the whole run. It is called once no bot can be. */
  readonly onCleared?: () => void;
}

/** Plays games with outside programs. Those stay with the main thread, which can end them whatever happens. */
export async function playSitting({ batch, bots, stop, tapFor, onGame, onCleared }: Sitting): Promise<void> {
  const contestants = bots.map((bot) => bot && new BotContestant(bot));
  const close = (): void => contestants.forEach((contestant) => contestant?.close());
  function botFor(seat: number, game: number): BotContestant {
    contestants[seat]!.tap = tapFor(seat, game);
    return contestants[seat]!;
  }
  const alwaysLate = bots.map(() => true);
  const fired = bots.map(() => false);
  // A game follows from the earlier ones of its sitting, so those are played even if they are not wanted.
  const first = partOpening(batch.first, GAMES_A_SITTING, batch.match);

  stop.addEventListener('abort', close);
  try {
    for await (const game of playBatch({ ...batch, first, games: batch.first + batch.games - first }, botFor)) {
      // This game may have been cut short.
      if (stop.aborted) return;
      const traces = game.scorecards.map(({ forfeit }, seat) => (forfeit ? contestants[seat]?.trace : undefined));
      if (game.number >= batch.first) onGame({ ...game, traces });
      for (const [seat, { forfeit = '', fault, times }] of game.scorecards.entries()) {
        const contestant = contestants[seat];
        alwaysLate[seat] &&= fault?.code === 'late';
        fired[seat] ||= times.length > 0;
        if (!contestant || !alwaysLate[seat] || game.number - first + 1 < CHANCES) continue;
        contestant.absence ??= droppedFor(forfeit, contestant.trace);
        if (onCleared && !fired[seat]) bots[seat]!.absence = contestant.absence;
      }
      if (!alwaysLate.includes(true)) onCleared?.();
      // Games that no process plays would otherwise keep a signal waiting.
      await setImmediate();
      if (stop.aborted) return;
    }
  } finally {
    stop.removeEventListener('abort', close);
    close();
    for (const contestant of contestants) await contestant?.closed;
  }
}

function droppedFor(reason: string, trace: Trace): Absence {
  return { forfeit: new Forfeit(`was dropped after ${CHANCES} games in which it ${reason}`, { code: 'late' }), trace };
}

/**
 * Asks a bot for a fleet and a shot, in games that don't count. Gives its absence if it can't start, or is late,
 * in each. One that answers badly takes part, and forfeits its games one by one.
 */
export async function tryOut(bot: Bot, rules: Rules, stop: AbortSignal): Promise<Absence | undefined> {
  let absence: Absence | undefined;
  for (let chance = 1; chance <= CHANCES && !stop.aborted; chance++) {
    const contestant = new BotContestant(bot);
    const close = (): void => contestant.close();
    stop.addEventListener('abort', close);
    try {
      contestant.start(rules, chance);
      await contestant.place();
      await contestant.shoot(callSize(new TargetingGrid(rules)));
      contestant.end({});
      return undefined;
    } catch (error) {
      if (error instanceof CannotStart) absence = { forfeit: error.forfeit, trace: contestant.trace };
      else if (!(error instanceof Forfeit)) throw error;
      else if (error.fault?.code === 'late') absence = droppedFor(error.message, contestant.trace);
      else return undefined;
    } finally {
      stop.removeEventListener('abort', close);
      close();
      await contestant.closed;
    }
  }
  return stop.aborted ? undefined : absence;
}
