import { expect, onTestFinished, test, vi } from 'vitest';
import { FLEET } from '../../../test/support/client.js';
import { holdClock } from '../../../test/support/local-server.js';
import { home } from '../../../test/support/product.js';
import { PRESETS } from '../../game/rules.js';
import { Club } from '../club/club.js';
import { Names } from '../club/names.js';
import { rateGames } from '../club/ratings.js';
import { Feed } from '../feed.js';
import { DAY, HOUR, LIMITS } from '../limits.js';
import { newId } from '../secrets.js';
import { openStore } from '../store/open-store.js';
import { SWEEP_BATCH } from '../store/store.js';
import { Games } from './games.js';
import { LiveGames } from './live-games.js';
import { Queue } from './queue.js';

const CHALLENGE = { rules: PRESETS.classic, clock: 45, strangers: true, listed: true };
const nothing = () => {};

/** A node with two players and no timers. Its time passes only when told to. */
async function openNode() {
  const store = await openStore(home().path('games.db'));
  onTestFinished(() => store.close());
  store.onEndings(rateGames);
  const live = new LiveGames(store, console);
  await live.clock.beat();
  let now = Date.now();
  live.clock.now = () => now;
  const club = new Club(live);
  const games = new Games(live, 60_000);
  const players = await Promise.all(['Ada', 'Bo'].map((name) => new Names(live).enrol({ name, bot: false }, nothing)));
  const act = (id, seat, action) =>
    games.act(
      id,
      () => seat,
      newId(),
      action,
      nothing,
      (table) => table.view(seat, now),
    );
  const challenge = async () => (await games.create(CHALLENGE, { player: players[0].id })).id;
  return {
    ...{ store, live, club, games, players, act, challenge },
    pass: (time) => (now += time),
    challenges: async () => (await club.lobby()).challenges.map(({ id }) => id),
    unfinished: async () => (await club.me(players[0], 0)).games.map(({ id }) => id),
    /** A challenge that was accepted, with a shot from each. */
    async ratedGame() {
      const id = await challenge();
      await games.join(id, { player: players[1].id });
      await act(id, 0, { type: 'place', ships: FLEET });
      const { turn } = await act(id, 1, { type: 'place', ships: FLEET });
      for (const seat of [turn, 1 - turn]) await act(id, seat, { type: 'fire', cells: ['J10'] });
      return id;
    },
  };
}

test('a challenge is kept for as long as its host waits, and for a week more', async () => {
  const { live, store, challenge, challenges, pass } = await openNode();
  const id = await challenge();
  const host = { seat: 0, send: nothing };
  await live.get(id).watch(host);
  async function isKeptAfter(time) {
    pass(time);
    await live.sweep();
    return (await store.read(id, 0)).length > 0;
  }
  expect([await isKeptAfter(LIMITS.unfinishedKept + HOUR), await challenges()]).toEqual([true, [id]]);
  pass(LIMITS.unfinishedKept);
  await live.get(id).unwatch(host);
  expect([await isKeptAfter(HOUR), await isKeptAfter(LIMITS.unfinishedKept)]).toEqual([true, false]);
});

test('the challenge of a host whose node has died lapses for good, unless they come back', async () => {
  const { live, store, challenge, challenges, pass } = await openNode();
  const id = await challenge();
  await live.get(id).submit(() => ({ type: 'arrive', seat: 0, node: 'dead' }), nothing);
  pass(HOUR);
  await live.sweep();
  // What the next tick does.
  await live.clock.beat();
  await live.get(id).recordDueEvents();
  expect([(await store.read(id, 0)).at(-1).type, await challenges()]).toEqual(['leave', []]);
  await live.sweep();
  expect((await store.listings.inLobby('challenges', 0, 0)).items).toEqual([]);
  await live.get(id).watch({ seat: 0, send: nothing });
  expect(await challenges()).toEqual([id]);
});

test('a player whose node has died is gone after a while, and the win can be claimed', async () => {
  holdClock('Date');
  const { store, live, games, act } = await openNode();
  const { id } = await games.create({ rules: PRESETS.classic, clock: null, strangers: false }, {});
  await games.join(id, {});
  const other = new LiveGames(store, console);
  await other.clock.beat();
  await other.get(id).watch({ seat: 1, send: nothing });
  await live.clock.beat();
  const awayNow = async () => (await games.view(id)).away[1];
  const seen = [];
  // Only this node goes on beating.
  for (let second = 0; second < 8; second++) {
    vi.setSystemTime(Date.now() + 1000);
    await live.clock.beat();
    seen.push((await awayNow()) !== null);
  }
  expect([seen[4], seen[7]]).toEqual([false, true]);
  await expect(act(id, 0, { type: 'claim' })).rejects.toMatchObject({ wire: { code: 'cannot-claim' } });
  live.clock.now = () => Date.now() + 60_000;
  expect(await act(id, 0, { type: 'claim' })).toMatchObject({ winner: 0, forfeit: 'absence' });
});

test('the sweep ends and rates a game that both players have left', async () => {
  const { live, ratedGame, pass } = await openNode();
  await ratedGame();
  pass(HOUR);
  await live.sweep();
  const { players } = await live.store.ratings.standings('classic');
  expect(players).toMatchObject([
    { games: 1, wins: 1 },
    { games: 1, wins: 0 },
  ]);
});

test('abandoned games expire after a week, and finished ones after ninety days', async () => {
  const { live, games, act, pass } = await openNode();
  const terms = { rules: PRESETS.classic, clock: null, strangers: false };
  const ids = [(await games.create(terms, {})).id, (await games.create(terms, {})).id];
  for (const id of ids) await games.join(id, {});
  await act(ids[1], 0, { type: 'resign' });
  async function statesAfter(days) {
    pass(days * 24 * HOUR);
    await live.sweep();
    return Promise.all(
      ids.map((id) =>
        games.view(id).then(
          ({ phase }) => phase,
          ({ wire }) => wire.code,
        ),
      ),
    );
  }
  expect(await statesAfter(6)).toEqual(['placing', 'over']);
  expect(await statesAfter(2)).toEqual(['unknown-game', 'over']);
  expect(await statesAfter(83)).toEqual(['unknown-game', 'unknown-game']);
});

test('a node sweeps of its own accord', async () => {
  holdClock('setTimeout');
  const { live } = await openNode();
  const swept = new Promise((done) => (live.sweep = async () => done(true)));
  await live.open();
  vi.advanceTimersToNextTimer();
  expect(await swept).toBe(true);
});

test('a rated game is kept, unless the host sets a limit', async () => {
  const { live, store, ratedGame, act, pass } = await openNode();
  const id = await ratedGame();
  await act(id, 0, { type: 'resign' });
  // As a sweep does that has ended the game by reading it.
  await store.postpone(id, 0);
  pass(1000 * DAY);
  vi.setSystemTime(Date.now() + 1000 * DAY);
  onTestFinished(() => void vi.useRealTimers());
  const kept = [];
  for (const node of [live, new LiveGames(store, console, 1001), new LiveGames(store, console, 999)]) {
    await node.sweep();
    kept.push((await store.read(id, 0)).length > 0);
  }
  expect(kept).toEqual([true, true, false]);
});

test('one sweep goes on after a full batch', async () => {
  const { live, store } = await openNode();
  // The store is stood in for, since a thousand commits would take seconds.
  const due = new Set(Array.from({ length: SWEEP_BATCH + 1 }, newId));
  store.due = async () => [...due].slice(0, SWEEP_BATCH);
  store.read = async () => [];
  store.remove = async (id) => void due.delete(id);
  await live.sweep();
  expect(due.size).toBe(0);
});

test('a rematch is opened once, by the agreement that is stored', async () => {
  const { store, ratedGame, act, unfinished } = await openNode();
  const id = await ratedGame();
  await act(id, 0, { type: 'resign' });
  await act(id, 0, { type: 'rematch' });
  // Another node takes the next number, unknown to this one.
  const chat = { type: 'act', seat: 0, key: 'k', action: { type: 'chat', phrase: 'thanks' }, at: 0 };
  await store.append(id, (await store.read(id, 0)).length, chat);
  const { next } = await act(id, 1, { type: 'rematch' });
  expect(await unfinished()).toEqual([next]);
});

test('two requests of one player at once leave one search', async () => {
  const { live, games, players, unfinished } = await openNode();
  const queue = new Queue(live, games);
  const enter = () => queue.enter('classic', nothing, { key: players[0].secret, player: players[0].id });
  const [first, second] = await Promise.all([enter(), enter()]);
  expect([second, await unfinished()]).toEqual([first, [first.id]]);
});

test('a newcomer to a lobby that is being followed is sent it at once', async () => {
  const { club } = await openNode();
  const feed = new Feed({ read: () => club.lobby(), word: (lobby) => lobby }, nothing);
  const [first, second] = [0, 1].map(() => ({ once: nothing, send: vi.fn(), bufferedAmount: 0 }));
  onTestFinished(feed.watch(first).leave);
  await expect.poll(() => first.send.mock.calls).toHaveLength(1);
  onTestFinished(feed.watch(second).leave);
  expect(second.send.mock.calls).toEqual(first.send.mock.calls);
});

test('whoever left first forfeits, though the other left from another node and a third one finds it', async () => {
  const { store, live, games, ratedGame, pass } = await openNode();
  const id = await ratedGame();
  const { turn } = await games.view(id);
  const nodeBeside = () => {
    const node = new LiveGames(store, console);
    node.clock.now = live.clock.now;
    return node;
  };
  const seats = [
    [live, { seat: 1 - turn, send: nothing }],
    [nodeBeside(), { seat: turn, send: nothing }],
  ];
  for (const [node, watcher] of seats) await node.get(id).watch(watcher);
  for (const [node, watcher] of seats) {
    pass(1000);
    await node.get(id).unwatch(watcher);
  }
  pass(HOUR);
  await nodeBeside().sweep();
  expect((await store.read(id, 0)).at(-1).type).toBe('timeout');
  expect(await games.view(id)).toMatchObject({ winner: turn, forfeit: 'absence' });
});

test('searches that race on two nodes meet, though they would wait in different places', async () => {
  const { store, live, games } = await openNode();
  const other = new LiveGames(store, console);
  other.clock.now = live.clock.now;
  const [first, second] = await Promise.all([
    new Queue(live, games).enter('classic', nothing, { peopleOnly: true }),
    new Queue(other, new Games(other, 60_000)).enter('classic', nothing, {}),
  ]);
  expect(second.id).toBe(first.id);
});
