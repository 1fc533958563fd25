import { presetOf } from '../../game/rules.js';
import { otherSeat, type SeatNumber } from '../../game/shot.js';
import { SAFE_KEY_LENGTH } from '../../protocol/requests.js';
import { findGame } from '../../protocol/tournament-games.js';
import { MOST_ENTRANTS, type Tournament, type TournamentAction } from '../../protocol/tournaments.js';
import { fail } from '../failure.js';
import type { Ticket } from '../games/games.js';
import type { LiveGames } from '../games/live-games.js';
import { LIMITS } from '../limits.js';
import { hashOf, idForKey, newToken, tokenForKey } from '../secrets.js';
import { Players } from '../store/players.js';
import { Ratings } from '../store/ratings.js';
import { checkId, type Head, Records, type Terms } from './records.js';
import type { Scheduler } from './scheduler.js';

/** The tables, within the transaction that holds a tournament's lock. */
interface LockedTables {
  readonly records: Records;
  readonly players: Players;
  readonly ratings: Ratings;
}

type Change = Partial<Pick<Head, 'phase' | 'paused' | 'entrants' | 'acts'>>;

/** What players and the organiser can ask of a tournament. Each change answers with the tournament as it then is. */
export class Tournaments {
  readonly #live: LiveGames;
  readonly #scheduler: Scheduler;
  readonly #salt = newToken();

  constructor(live: LiveGames, scheduler: Scheduler) {
    this.#live = live;
    this.#scheduler = scheduler;
  }

  /**
   * With a key it is made once, however often it is asked for. A key that could be guessed serves only to repeat a
   * request whose answer was lost: on this node, from that client, and while nobody has joined.
   */
  async create(terms: Terms, key: string = newToken(), client: string = ''): Promise<Ticket> {
    const isGuessable = key.length < SAFE_KEY_LENGTH;
    const secret = isGuessable ? tokenForKey(this.#salt, `${client}\n${key}`) : key;
    const id = idForKey(`tournament\n${secret}`);
    const token = tokenForKey(id, secret);
    const records = new Records(this.#live.store.database, this.#live.clock);
    await records.add(id, hashOf(token), terms);
    const head = await records.head(id);
    if (!same(head.terms, terms) || (isGuessable && head.version > 0)) fail('key-reused');
    return { id, token };
  }

  /** A `token` is checked, for a device that is about to keep it. */
  async view(id: string, token?: string): Promise<Tournament> {
    await this.#scheduler.idle(id);
    const reading = await this.#scheduler.reader.read(id);
    if (token !== undefined) checkToken(reading.head, token);
    return reading.view();
  }

  join(id: string, player: string): Promise<Tournament> {
    return this.#change(id, async (head, { players }) => {
      if (head.acts.some(({ action }) => action.type === 'remove' && action.player === player)) fail('removed');
      if (head.entrants.some(({ id, out }) => id === player && !out)) return undefined;
      if (head.phase !== 'open') fail(head.phase === 'over' ? 'tournament-over' : 'begun');
      const entrants = head.entrants.length < MOST_ENTRANTS ? head.entrants : await stillNamed(head, players);
      if (entrants.length >= MOST_ENTRANTS) fail('tournament-full');
      return { entrants: [...entrants, { id: player }] };
    });
  }

  withdraw(id: string, player: string): Promise<Tournament> {
    return this.#change(id, async (head, { records }) => {
      if (!head.entrants.some(({ id, out }) => id === player && !out)) return undefined;
      if (head.phase === 'over') fail('tournament-over');
      return takeOut(head, player, 'withdrew', records);
    });
  }

  async act(id: string, token: string, key: string, action: TournamentAction): Promise<Tournament> {
    const tournament = await this.#change(id, async (head, tables) => {
      checkToken(head, token);
      const earlier = head.acts.find((act) => act.key === hashOf(key));
      if (earlier) return same(earlier.action, action) ? undefined : fail('key-reused');
      if (head.phase === 'over') fail('tournament-over');
      // However many acts there were, an event can be let run to its end.
      const isNeeded = action.type === 'start' || action.type === 'end' || (action.type === 'resume' && head.paused);
      if (head.acts.length >= LIMITS.actsPerTournament && !isNeeded) fail('too-many');
      const act = { key: hashOf(key), action, round: head.round, at: Date.now() };
      return { ...(await carryOut(action, head, tables)), acts: [...head.acts, act] };
    });
    if (action.type === 'settle' && endedOtherwise(tournament, action.game)) fail('game-over');
    return tournament;
  }

  async #change(
    id: string,
    decide: (head: Head, tables: LockedTables) => Promise<Change | undefined>,
  ): Promise<Tournament> {
    await this.#live.store.transact(async (commit) => {
      const { transaction } = commit;
      const records = new Records(transaction, this.#live.clock);
      await commit.lock('tournaments', [checkId(id)]);
      const head = await records.head(id);
      const change = await decide(head, {
        records,
        players: new Players(transaction),
        ratings: new Ratings(transaction),
      });
      if (change) await records.save({ ...head, ...change });
    });
    await this.#scheduler.attend(id);
    return this.view(id);
  }
}

async function carryOut(action: TournamentAction, head: Head, tables: LockedTables): Promise<Change> {
  const { records } = tables;
  switch (action.type) {
    case 'start':
      return head.phase === 'open' ? { phase: 'playing', entrants: await seeded(head, tables) } : fail('begun');
    case 'pause':
    case 'resume':
      return head.phase === 'open' ? fail('not-begun') : { paused: action.type === 'pause' };
    case 'remove':
      if (!head.entrants.some(({ id }) => id === action.player)) fail('not-entered');
      return takeOut(head, action.player, 'removed', records);
    case 'settle': {
      const game = (await records.undecided(head.id)).find(({ id }) => id === action.game);
      if (!game) fail((await records.has(head.id, action.game)) ? 'game-over' : 'unknown-game');
      if (action.winner && !game.players.includes(action.winner)) fail('not-in-game');
      const winner = action.winner ? (game.players.indexOf(action.winner) as SeatNumber) : null;
      await records.addRuling([game.id], { decided: 'organiser', winner, drawn: action.drawn });
      return {};
    }
    case 'end': {
      const games = (await records.undecided(head.id)).map(({ id }) => id);
      await records.addRuling(games, { decided: 'organiser', winner: null });
      return { phase: 'over', paused: false };
    }
  }
}

/** A last shot or the clock can get there ahead of the organiser's ruling. */
function endedOtherwise(tournament: Tournament, id: string): boolean {
  const game = findGame(tournament, id);
  return !!game?.over && game.decided !== 'organiser';
}

/** Before the start they are struck off. After it they keep their results, and lose the game that they are in. */
async function takeOut(head: Head, player: string, out: 'withdrew' | 'removed', records: Records): Promise<Change> {
  if (head.phase === 'open') return { entrants: head.entrants.filter(({ id }) => id !== player) };
  const game = (await records.undecided(head.id)).find(({ players }) => players.includes(player));
  if (game) {
    const winner = otherSeat(game.players.indexOf(player) as SeatNumber);
    // A withdrawal is rated like a resignation. What the organiser decides is never rated.
    await records.addRuling([game.id], { decided: out === 'removed' ? 'organiser' : 'withdrawal', winner });
  }
  return { entrants: head.entrants.map((entrant) => (entrant.id === player ? { ...entrant, out } : entrant)) };
}

/** By rating under the tournament's rules, and then as they joined. */
async function seeded(head: Head, { players, ratings }: LockedTables): Promise<Head['entrants']> {
  const entrants = await stillNamed(head, players);
  if (entrants.length < 2) fail('too-few');
  const strengthOf = await ratings.strengths(entrants.map(({ id }) => id));
  const preset = presetOf(head.terms.rules);
  const rated = entrants.map(({ id }) => ({ id, rating: strengthOf(id, preset)?.rating ?? 0 }));
  return rated.sort((a, b) => b.rating - a.rating).map(({ id }) => ({ id }));
}

async function stillNamed({ entrants }: Head, players: Players): Promise<Head['entrants']> {
  const memberWith = await players.lookUp(entrants.map(({ id }) => id));
  return entrants.filter(({ id }) => memberWith(id));
}

/** Hashes are compared, so the time that takes tells nothing about the token. */
function checkToken(head: Head, token: string): void {
  if (hashOf(token) !== head.token) fail('not-organiser');
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
