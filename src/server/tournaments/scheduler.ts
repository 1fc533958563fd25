import { otherSeat, SEATS } from '../../game/shot.js';
import { unlessRefused } from '../failure.js';
import type { Ruling } from '../games/events.js';
import type { Games } from '../games/games.js';
import type { LiveGames } from '../games/live-games.js';
import type { EndedGame, EndingCommit } from '../store/consequence-writer.js';
import { Ticker } from '../ticker.js';
import { Pairer } from './pairer.js';
import type { Step } from './pairing.js';
import { Reader, type Reading } from './reader.js';
import { Records } from './records.js';

/** A whole round may fall due at once. Other games' moves get their turn after so many. */
const GAMES_AT_A_TIME = 16;

/**
 * Keeps tournaments moving. A result is stored with its game's end, and a ruling with the act that calls for it.
 * What follows, a game to end or a round to pair, can be worked out from the database alone. So it is done at once
 * by the node that brought it about, or else at any node's next tick.
 */
export class Scheduler {
  readonly reader: Reader;
  readonly #live: LiveGames;
  readonly #games: Games;
  readonly #records: Records;
  readonly #pairer = new Pairer();
  /** For each tournament, the last work that was asked for, and whether it has begun. */
  readonly #work = new Map<string, { done: Promise<void>; begun: boolean }>();
  /** The version of each running tournament at the last tick. */
  #seen = new Map<string, number>();
  readonly #ticker = new Ticker((sweeps) =>
    this.tick()
      .then(() => (sweeps ? this.sweep() : undefined))
      .catch(this.#live.report),
  );

  constructor(live: LiveGames, games: Games) {
    this.reader = new Reader(live);
    this.#live = live;
    this.#games = games;
    this.#records = new Records(live.store.database, live.clock);
    live.store.onEndings((endings, commit) => this.#noteResults(endings, commit));
  }

  open(): void {
    this.#ticker.start();
  }

  async close(): Promise<void> {
    await this.#ticker.stop();
    await Promise.all([...this.#work.keys()].map((id) => this.idle(id)));
    await this.#pairer.close();
  }

  async tick(): Promise<void> {
    await this.#endGames();
    const seen = new Map<string, number>();
    for (const { id, version } of await this.#records.running()) {
      try {
        if (this.#seen.get(id) !== version) await this.#advanceInTurn(id);
        seen.set(id, version);
      } catch (error) {
        this.#live.report(error);
      }
    }
    this.#seen = seen;
  }

  async sweep(): Promise<void> {
    this.reader.forgetIdle();
    for (const id of await this.#records.expired())
      await this.#live.store.transact(({ transaction }) => new Records(transaction, this.#live.clock).remove(id));
  }

  /** Does all that a tournament calls for as it stands. */
  async attend(id: string): Promise<void> {
    await this.#endGames(id);
    await this.#advanceInTurn(id);
  }

  /** Resolves once this node has done what it had in hand for a tournament, so that an answer shows the next round. */
  async idle(id: string): Promise<void> {
    await this.#work.get(id)?.done.catch(() => {});
  }

  async #noteResults(all: readonly EndedGame[], commit: EndingCommit): Promise<void> {
    const endings = all.filter(({ tournament }) => tournament);
    if (endings.length === 0) return;
    const ids = [...new Set(endings.map(({ tournament }) => tournament!))];
    await commit.lock('tournaments', ids);
    await new Records(commit.transaction, this.#live.clock).addResults(ids, endings);
    commit.afterCommit(() => ids.forEach((id) => void this.#advanceInTurn(id).catch(this.#live.report)));
  }

  async #endGames(tournament?: string): Promise<void> {
    const due = await this.#records.gamesDue(tournament);
    while (due.length > 0) {
      const work = due.splice(0, GAMES_AT_A_TIME).map(({ id, ruling }) => {
        return (ruling ? this.#games.rule(id, ruling) : this.#checkClock(id)).catch(this.#live.report);
      });
      await Promise.all(work);
    }
  }

  /** Reading a game ends it if its time is up. A move may bring its deadline forward, but to no less than a clock from now. */
  async #checkClock(id: string): Promise<void> {
    const now = this.#live.clock.now();
    const due = await this.#live.get(id).read(({ deadline, opening }) => {
      return deadline && Math.min(deadline, now + opening.clock! * 1000);
    });
    if (due) await this.#live.store.postpone(id, due);
  }

  /** One at a time for each tournament. Those who ask while one waits its turn share it. */
  #advanceInTurn(id: string): Promise<void> {
    const last = this.#work.get(id);
    if (last && !last.begun) return last.done;
    const run = async (): Promise<void> => {
      work.begun = true;
      try {
        await unlessRefused(this.#advance(id));
      } finally {
        if (this.#work.get(id) === work) this.#work.delete(id);
      }
    };
    const work = { begun: false, done: (last?.done ?? Promise.resolve()).then(run, run) };
    this.#work.set(id, work);
    return work.done;
  }

  /** Pairing is done outside any transaction, which on SQLite would hold up every game. */
  async #advance(id: string): Promise<void> {
    while (!this.#ticker.stopped) {
      const reading = await this.reader.read(id);
      if (reading.head.phase !== 'playing') return;
      const step = await this.#pairer.nextStep(reading.progress);
      if (step.type === 'wait' || (step.type === 'round' && reading.head.paused)) return;
      await this.#live.store.transact((commit) => this.#take(step, reading, commit));
    }
  }

  /** Stores a step, unless anything has changed since the reading: another node may have taken it. */
  async #take(step: Step, { head, progress }: Reading, commit: EndingCommit): Promise<void> {
    const { id, terms } = head;
    const records = new Records(commit.transaction, this.#live.clock);
    await commit.lock('tournaments', [id]);
    if ((await records.head(id)).version !== head.version) return;
    // With those who are out because their name has gone.
    const entrants = progress.entrants.map(({ id, out }) => ({ id, out }));
    if (!('pairs' in step)) return records.save({ ...head, entrants, phase: 'over', paused: false });

    const { rules, clock, name } = terms;
    const gone = new Set(entrants.filter(({ out }) => out).map(({ id }) => id));
    const boards = step.pairs.map((players) => {
      // A round robin goes on pairing a player who has left, so that all their opponents gain the same.
      const leaver = SEATS.find((seat) => gone.has(players[seat]));
      const ruling: Ruling | undefined =
        leaver === undefined ? undefined : { decided: 'withdrawal', winner: otherSeat(leaver) };
      const game = this.#games.pair(players, { rules, clock, ruling, tournament: { id, name } });
      commit.open(game);
      return { id: game.id, players, ruling };
    });
    const round = step.type === 'round' ? head.round + 1 : head.round;
    if (step.type === 'round') await records.addRound(id, round, { byes: step.byes, bracket: step.bracket });
    await records.addGames(id, round, progress.rounds[round - 1]?.games.length ?? 0, boards);
    await records.save({ ...head, entrants, round });
  }
}
