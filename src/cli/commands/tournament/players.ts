import type { Rules } from '../../../game/rules.js';
import type { OnlineClient } from '../../../play/online/client.js';
import { OnlineGame } from '../../../play/online/online-game.js';
import { hasCode } from '../../../play/online/server-api.js';
import type { OnlineTournament } from '../../../play/online/tournament.js';
import { NAME_LENGTH, nameKey, readName } from '../../../protocol/names.js';
import { openInputLines } from '../../../terminal/input-lines.js';
import { labelOf } from '../../../terminal/members.js';
import { standingsReport } from '../../../terminal/reports/tournament.js';
import { YES } from '../../../terminal/stages/stage.js';
import { t } from '../../../words/terminal.js';
import { commandFor } from '../../club-flags.js';
import { requireSaved } from '../../online-client.js';
import { explain, print, UsageError, warn } from '../../output.js';
import { connectProgram, playProgram } from '../online/bot-visit.js';
import { namedBot } from '../online/bot.js';
import { entrantFor } from '../online/entrant.js';
import type { SeatFlags } from '../online/flags.js';
import { patiently } from '../online/patiently.js';
import { showGame } from '../online/person.js';

/** Only the end of the process stops a player in a tournament. */
export const NEVER = new AbortController().signal;

const BELL = '\x07';

/** Who sits through a tournament. Either call gives `leave` if they will not go on. */
export interface Attendee {
  readonly client: OnlineClient;
  /** Plays a game to its end. `news` is for a screen that hides what was printed. */
  play(game: string, news: string): Promise<'leave' | void>;
  /** Passes the time between games. */
  wait(tournament: OnlineTournament, until: Promise<void>): Promise<'leave' | void>;
  close(): void;
}

export async function botPlayer(server: string, rules: Rules, flags: SeatFlags): Promise<Attendee> {
  if (flags.name === undefined) throw new UsageError(t.tournamentCommand.botNeedsName);
  const entrant = await entrantFor(flags, server, rules);
  const client = await namedBot(server, flags.name, NEVER);
  return {
    client,
    async play(game) {
      const seat = await connectProgram(client, game, server);
      await playProgram(seat, entrant, NEVER).finally(() => seat.close());
    },
    wait: (_, until) => until,
    close: () => entrant.contestant.close(),
  };
}

export async function personPlayer(client: OnlineClient, flags: SeatFlags): Promise<Attendee> {
  await client.findServer();
  await settleName(client, flags.name);
  print([`${t.name.playingAs(labelOf({ name: client.name.held!.name }))}.`]);
  if (process.stdin.isTTY) print([t.tournamentCommand.waitingGuide]);
  const waitingRoom = new WaitingRoom();
  return {
    client,
    async play(id, news) {
      // A game's screen uses up piped input, so a pipe plays one game in a run.
      if (process.stdin.destroyed) return 'leave';
      waitingRoom.close();
      if (process.stdout.isTTY) process.stdout.write(BELL);
      const game = new OnlineGame(client, id);
      try {
        await game.open();
        const stage = game.stage.peek();
        if (stage.code === 'failed') throw stage.error;
        if (stage.code !== 'seated') return undefined;
        await showGame(game, stage.seat, flags, { notices: [news], leavesAtEnd: true });
        return stage.seat.view.phase === 'over' ? undefined : 'leave';
      } finally {
        await game.close();
      }
    },
    wait: (tournament, until) => (process.stdin.isTTY ? waitingRoom.wait(tournament, until) : until),
    close: () => waitingRoom.close(),
  };
}

/** A name that is held is never changed in passing. */
async function settleName({ name, api }: OnlineClient, wanted: string | undefined): Promise<void> {
  await name.resume();
  if (name.held && wanted !== undefined && nameKey(wanted) !== nameKey(name.held.name))
    throw new UsageError(t.tournamentCommand.otherName(name.held.name, commandFor('name', { server: api.server })));
  if (name.held) return;
  const take = async (text: string): Promise<void> => requireSaved(await patiently(() => name.take(text), NEVER), name);
  if (wanted !== undefined) return take(wanted);
  if (!process.stdin.isTTY) throw new UsageError(t.tournamentCommand.needsName);
  const lines = openInputLines();
  try {
    process.stdout.write(t.tournamentCommand.askName);
    for await (const line of lines) {
      const typed = readName(line);
      try {
        if (typed) return await take(typed);
        warn(t.badName(...NAME_LENGTH));
      } catch (error) {
        if (!hasCode(error, 'name-taken', 'bad-name')) throw error;
        warn(explain(error));
      }
      process.stdout.write(t.tournamentCommand.askName);
    }
    throw new UsageError(t.tournamentCommand.needsName);
  } finally {
    lines.close();
  }
}

/** Takes what a person types between games, which would otherwise fall into the next one. */
class WaitingRoom {
  #lines: ReturnType<typeof openInputLines> | undefined;
  #leave = (): void => {};
  #withdrawing = false;

  wait(tournament: OnlineTournament, until: Promise<void>): Promise<'leave' | void> {
    this.#lines ??= openInputLines()
      .on('line', (line) => this.#enter(tournament, line.trim().toLowerCase()))
      .on('close', () => this.#leave());
    return Promise.race([until, new Promise<'leave'>((resolve) => (this.#leave = () => resolve('leave')))]);
  }

  close(): void {
    this.#lines?.close();
    this.#lines = undefined;
    this.#withdrawing = false;
  }

  #enter(tournament: OnlineTournament, text: string): void {
    const confirming = this.#withdrawing;
    this.#withdrawing = text === 'withdraw';
    if (this.#withdrawing) print([t.yesOrNo(t.tournament.withdrawSure)]);
    else if (confirming && YES.test(text)) tournament.withdraw().catch((error: unknown) => warn(explain(error)));
    else if (/^(quit|exit|q)$/.test(text)) this.#leave();
    else if (/^(s|standings)$/.test(text)) print(standingsReport(tournament.view.value!));
    else if (text) print([t.tournamentCommand.waitingGuide]);
  }
}
