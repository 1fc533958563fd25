import { describe, expect, onTestFinished } from 'vitest';
import { FLEET } from '../../../test/support/client.js';
import { DATABASES } from '../../../test/support/postgres.js';
import { PRESETS } from '../../game/rules.js';
import { MOST_ENTRANTS } from '../../protocol/tournaments.js';
import { Club } from '../club/club.js';
import { Names } from '../club/names.js';
import { rateGames } from '../club/ratings.js';
import { Games } from '../games/games.js';
import { LiveGames } from '../games/live-games.js';
import { DAY, LIMITS } from '../limits.js';
import { newId, tokenForKey } from '../secrets.js';
import { openStore } from '../store/open-store.js';
import { Records } from './records.js';
import { Scheduler } from './scheduler.js';
import { Tournaments } from './tournaments.js';

const CLOCK = 5000;
const PLACING = LIMITS.movesToPlace * CLOCK;
const GRACE = 60_000;
const nothing = () => {};
const refusalOf = (work) => work.then(nothing, (failure) => failure.wire?.code ?? failure);

/** A node with no timers, on a clock that the test moves. */
async function openNode(database, time) {
  const store = await openStore(database);
  store.onEndings(rateGames);
  const errors = [];
  const live = new LiveGames(store, { error: (error) => errors.push(error) }, 1);
  live.clock.now = () => time.now;
  const games = new Games(live, GRACE);
  const scheduler = new Scheduler(live, games);
  onTestFinished(async () => {
    await scheduler.close();
    await store.close();
    expect(errors).toEqual([]);
  });
  return {
    store,
    live,
    games,
    scheduler,
    names: new Names(live),
    tournaments: new Tournaments(live, scheduler),
    records: new Records(store.database, live.clock),
  };
}

async function hold(database, size, terms = {}, { start = true } = {}) {
  const time = { now: Date.now() };
  const node = await openNode(database, time);
  const { id, token } = await node.tournaments.create({
    ...{ name: 'Cup', format: 'swiss', rules: PRESETS.classic, clock: CLOCK / 1000, roundsWanted: null },
    ...terms,
  });
  const players = [];
  for (const letter of 'ABCDEFGH'.slice(0, size)) {
    players.push(await node.names.enrol({ name: `Player ${letter}`, bot: false }, nothing));
    await node.tournaments.join(id, players.at(-1).id);
  }
  const secretOf = (player) => players.find(({ id }) => id === player).secret;
  const view = () => node.tournaments.view(id);
  const move = (game, seat, action, { games } = node) =>
    games.act(game.id, secretOf(game.players[seat]), newId(), action, nothing, (table) => table.view(seat, time.now));
  const cup = {
    ...node,
    ...{ database, id, token, players, time, view, move },
    organise: (action, key = newId()) => node.tournaments.act(id, token, key, action),
    boards: async () => (await view()).rounds.at(-1).games,
    place: (game, seat) => move(game, seat, { type: 'place', ships: FLEET }),
    /** A shot has been fired, so it would be rated. It is seat 1's turn. */
    async begin(game) {
      for (const seat of [0, 1]) await cup.place(game, seat);
      await move(game, 0, { type: 'fire', cells: ['J10'] });
    },
    async pass(span, { scheduler } = node) {
      time.now += span;
      await scheduler.tick();
    },
  };
  if (start) await cup.organise({ type: 'start' }, 'start');
  return cup;
}

describe.each(DATABASES)('%s', (_, test, newDatabase) => {
  test('a game is rated, is among its players’ own, has no rematch, and its end brings the next round', async () => {
    const cup = await hold(await newDatabase(), 3);
    const [game] = await cup.boards();
    expect((await new Club(cup.live).me({ id: game.players[1] }, 0)).games).toMatchObject([{ id: game.id, you: 1 }]);
    expect(await refusalOf(cup.games.join(game.id, {}))).toBe('seat-taken');
    await cup.begin(game);
    const end = await cup.move(game, 1, { type: 'resign' });
    expect(end).toMatchObject({ tournament: { id: cup.id, name: 'Cup' }, ratings: [{ after: 1662 }, { after: 1338 }] });
    expect(await refusalOf(cup.move(game, 0, { type: 'rematch' }))).toBe('no-rematch');
    expect((await cup.view()).rounds).toMatchObject([
      { games: [{ over: true, winner: game.players[0] }] },
      { games: [{ over: false }] },
    ]);
  });

  test('time ends games that nobody has open, on a node that never saw them', async () => {
    const database = await newDatabase();
    const cup = await hold(database, 8, { roundsWanted: 1 });
    const [empty, firstCame, secondCame, begun] = await cup.boards();
    await cup.place(firstCame, 0);
    await cup.place(secondCame, 1);
    await cup.begin(begun);
    const other = await openNode(database, cup.time);
    await cup.pass(PLACING - 1, other);
    expect((await cup.boards()).slice(0, 3).map(({ over }) => over)).toEqual([false, false, false]);
    await cup.pass(1, other);
    const winners = [null, firstCame.players[0], secondCame.players[1], begun.players[0]];
    expect(await cup.boards()).toMatchObject(winners.map((winner) => ({ over: true, winner, decided: 'time' })));
    expect((await cup.view()).phase).toBe('over');
    expect(await cup.games.view(empty.id)).toMatchObject({ winner: null, ending: 'forfeit', score: [0, 0] });
  });

  test('a slow move loses on its own clock, though placing had longer', async () => {
    const cup = await hold(await newDatabase(), 2);
    const [game] = await cup.boards();
    await cup.begin(game);
    await cup.pass(CLOCK, await openNode(cup.database, cup.time));
    expect(await cup.boards()).toMatchObject([{ winner: game.players[0], decided: 'time' }]);
  });

  test('whoever came beats a no-show, and an absence needs no claim', async () => {
    const cup = await hold(await newDatabase(), 8, { roundsWanted: 1 });
    const [waiting, gone, deserted, idle] = await cup.boards();
    async function connect(game, seat) {
      const watcher = { seat, send: nothing };
      await cup.live.get(game.id).watch(watcher);
      return () => cup.live.get(game.id).unwatch(watcher);
    }
    await cup.pass(1);
    await connect(waiting, 0);
    const leave = await connect(gone, 0);
    await cup.place(gone, 0);
    await leave();
    const desert = await connect(deserted, 0);
    await cup.begin(deserted);
    await desert();
    for (const seat of [0, 1]) await connect(idle, seat);
    expect(await refusalOf(cup.move(waiting, 0, { type: 'claim' }))).toBe('cannot-claim');
    await cup.pass(PLACING);
    expect(await cup.boards()).toMatchObject([
      { winner: waiting.players[0] },
      { winner: gone.players[0] },
      { over: false },
      { over: true, winner: null },
    ]);
    await cup.pass(GRACE);
    expect((await cup.boards())[2].winner).toBe(deserted.players[1]);
  });

  test('a withdrawal is rated, and what the organiser decides is not', async () => {
    const cup = await hold(await newDatabase(), 8);
    const boards = await cup.boards();
    for (const game of boards) await cup.begin(game);
    const [left, removed, settled, cutShort] = boards;
    await cup.tournaments.withdraw(cup.id, left.players[0]);
    await cup.organise({ type: 'remove', player: removed.players[1] });
    const settle = (winner) => cup.organise({ type: 'settle', game: settled.id, winner });
    expect(await refusalOf(settle(left.players[1]))).toBe('not-in-game');
    await settle(settled.players[1]);
    expect(await refusalOf(settle(null))).toBe('game-over');
    const { phase, rounds, acts, standings } = await cup.organise({ type: 'end' });

    const unrated = { phase: 'over', decided: 'organiser', unrated: 'organiser', ratings: null };
    expect(await Promise.all(boards.map(({ id }) => cup.games.view(id)))).toMatchObject([
      { phase: 'over', winner: 1, decided: 'withdrawal', ratings: [{ after: 1338 }, { after: 1662 }] },
      ...[0, 1, null].map((winner) => ({ ...unrated, winner })),
    ]);
    const winners = [left.players[1], removed.players[0], settled.players[1], null];
    expect([phase, rounds]).toMatchObject(['over', [{ games: winners.map((winner) => ({ over: true, winner })) }]]);
    expect(acts.map(({ type, round }) => `${type} ${round}`)).toEqual(['start 0', 'remove 1', 'settle 1', 'end 1']);
    const outOf = (player) => standings.find(({ id }) => id === player).out;
    expect([left.players[0], removed.players[1]].map(outOf)).toEqual(['withdrew', 'removed']);
    expect(await cup.store.listings.allOf(cutShort.players[0])).toEqual([]);
    expect(await refusalOf(cup.organise({ type: 'pause' }))).toBe('tournament-over');
  });

  test('a ruling that comes after the clock is refused, and is no act', async () => {
    const cup = await hold(await newDatabase(), 4);
    const [game] = await cup.boards();
    await cup.place(game, 0);
    cup.time.now += PLACING;
    expect(await refusalOf(cup.organise({ type: 'settle', game: game.id, winner: game.players[1] }))).toBe('game-over');
    const { rounds, acts } = await cup.view();
    expect([rounds[0].games[0].winner, acts]).toMatchObject([game.players[0], [{ type: 'start' }]]);
  });

  test('whoever deletes their name loses their game without a wait for the clock', async () => {
    const cup = await hold(await newDatabase(), 8);
    const [first, second, both] = await cup.boards();
    for (const id of [first.players[0], second.players[1], ...both.players]) await cup.names.remove({ id });
    await cup.pass(0);
    const ended = [first.players[1], second.players[0], null].map((winner) => ({ winner, decided: 'withdrawal' }));
    expect(await cup.boards()).toMatchObject([...ended, { over: false }]);
  });

  test('a short key repeats a request, but gives a guesser no token', async () => {
    const cup = await hold(await newDatabase(), 1, {}, { start: false });
    const { terms } = await cup.records.head(cup.id);
    const make = (client) => cup.tournaments.create(terms, 'k1', client);
    const made = await make('here');
    expect(await make('here')).toEqual(made);
    expect((await make('elsewhere')).id).not.toBe(made.id);
    expect(made.token).not.toBe(tokenForKey(made.id, 'k1'));
    await cup.tournaments.join(made.id, cup.players[0].id);
    expect(await refusalOf(make('here'))).toBe('key-reused');
  });

  test('a pause holds the next round back, and an act that is sent again does nothing', async () => {
    const cup = await hold(await newDatabase(), 3);
    await cup.organise({ type: 'pause' }, 'pause');
    await cup.move((await cup.boards())[0], 0, { type: 'resign' });
    await cup.pass(PLACING);
    expect((await cup.view()).rounds).toHaveLength(1);
    await cup.organise({ type: 'resume' });
    expect(await cup.organise({ type: 'pause' }, 'pause')).toMatchObject({ paused: false, rounds: [{}, {}] });
    expect(await refusalOf(cup.organise({ type: 'end' }, 'pause'))).toBe('key-reused');
    expect(await refusalOf(cup.organise({ type: 'start' }))).toBe('begun');
  });

  test('a knockout replays a draw, and a double loss gives the next opponent a bye', async () => {
    const cup = await hold(await newDatabase(), 8, { format: 'knockout' });
    const [drawn] = await cup.boards();
    await cup.organise({ type: 'settle', game: drawn.id, winner: null, drawn: true });
    const [first, , third, fourth, replay] = await cup.boards();
    expect([first.drawn, replay.players.toSorted()]).toEqual([true, drawn.players.toSorted()]);
    for (const game of [third, fourth, replay]) await cup.move(game, 1, { type: 'resign' });
    await cup.pass(PLACING);
    expect((await cup.view()).rounds[1]).toMatchObject({ games: [{ over: false }], byes: [replay.players[0]] });
  });

  test('names that change or go, and a replaced secret, break nothing', async () => {
    const cup = await hold(await newDatabase(), 4, { format: 'round-robin' });
    const [renamed, rekeyed, gone] = cup.players;
    await cup.names.rename(renamed, 'Ada');
    rekeyed.secret = await cup.names.replaceSecret(rekeyed.secret);
    await cup.names.remove(gone);
    for (let round = 0; round < 3; round++) {
      for (const game of await cup.boards()) {
        if (!game.over) await cup.place(game, game.players[0] === gone.id ? 1 : 0);
      }
      await cup.pass(PLACING);
    }
    const { phase, rounds, standings } = await cup.view();
    expect([phase, standings.at(-1)]).toMatchObject(['over', { name: '—', points: 0, out: 'withdrew' }]);
    expect(standings.find(({ id }) => id === renamed.id).name).toBe('Ada');
    const byDefault = rounds[2].games.find(({ players }) => players.includes(gone.id));
    expect(await cup.games.view(byDefault.id)).toMatchObject({ phase: 'over', decided: 'withdrawal' });
    expect(await cup.store.listings.allOf(byDefault.winner)).toEqual([]);
  });

  test('before the start one may withdraw and come back, but not after a removal or beyond the last place', async () => {
    const cup = await hold(await newDatabase(), 2, { roundsWanted: 9 }, { start: false });
    const [ada, bo] = cup.players.map(({ id }) => id);
    await cup.tournaments.withdraw(cup.id, ada);
    expect(await refusalOf(cup.organise({ type: 'start' }, 'start'))).toBe('too-few');
    expect(await cup.tournaments.join(cup.id, ada)).toMatchObject({ roundsPlanned: 1, standings: [{}, {}] });
    expect((await cup.organise({ type: 'remove', player: bo })).acts).toMatchObject([{ name: 'Player B' }]);
    expect(await refusalOf(cup.tournaments.join(cup.id, bo))).toBe('removed');

    const crowd = Array.from({ length: MOST_ENTRANTS }, () => newId());
    const rows = crowd.map((id) => ({ id, name: id, name_key: id, look: id, twin: '', secret: id, bot: 0 }));
    await cup.store.database.insertInto('players').values(rows).execute();
    await cup.records.save({ ...(await cup.records.head(cup.id)), entrants: crowd.slice(2).map((id) => ({ id })) });
    const refusals = await Promise.all(
      [ada, ...crowd.slice(0, 2)].map((id) => refusalOf(cup.tournaments.join(cup.id, id))),
    );
    expect(refusals.filter(Boolean)).toEqual(['tournament-full']);
    expect((await cup.organise({ type: 'start' }, 'start')).rounds[0].games).toHaveLength(MOST_ENTRANTS / 2);
  });

  test('what a node left undone is taken up by others, once', async () => {
    const database = await newDatabase();
    const cup = await hold(database, 4);
    const [resigned, ruled] = await cup.boards();
    await cup.scheduler.close();
    await cup.records.addRuling([ruled.id], { decided: 'organiser', winner: 1 });
    await cup.move(resigned, 0, { type: 'resign' });
    const others = [await openNode(database, cup.time), await openNode(database, cup.time)];
    await Promise.all(others.map(({ scheduler }) => scheduler.tick()));
    const { rounds } = await cup.view();
    expect(rounds).toMatchObject([{ games: [resigned, ruled].map(({ players }) => ({ winner: players[1] })) }, {}]);
    expect(await cup.store.listings.allOf(ruled.players[0])).toHaveLength(1);
  });

  test('games are kept as long as their tournament, and one that never began goes sooner', async () => {
    const cup = await hold(await newDatabase(), 4, { roundsWanted: 1 });
    const { id: unused } = await cup.tournaments.create((await cup.records.head(cup.id)).terms);
    const [rated, unrated] = await cup.boards();
    await cup.begin(rated);
    await cup.pass(PLACING);
    // The host keeps rated games for a day.
    await cup.store.database.updateTable('games').set({ kept: 0 }).where('id', '=', rated.id).execute();
    const ended = cup.time.now;
    async function missingAfter(span) {
      cup.time.now = ended + span;
      await cup.scheduler.sweep();
      await cup.live.sweep();
      const tournaments = [unused, cup.id].map((id) => cup.tournaments.view(id));
      return Promise.all([...tournaments, cup.games.view(rated.id), cup.games.view(unrated.id)].map(refusalOf));
    }
    expect((await missingAfter(LIMITS.openTournamentKept + DAY)).map(Boolean)).toEqual([true, false, false, false]);
    // The game's last action was before the tournament's last change.
    expect((await missingAfter(LIMITS.finishedKept - 1)).map(Boolean)).toEqual([true, false, false, false]);
    expect(await missingAfter(LIMITS.finishedKept + DAY)).toEqual([
      ...['unknown-tournament', 'unknown-tournament'],
      ...['unknown-game', 'unknown-game'],
    ]);
  });
});
