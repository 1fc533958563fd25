import { expect, onTestFinished, test, vi } from 'vitest';
import { FLEET } from '../../test/support/client.js';
import { home } from '../../test/support/product.js';
import { PRESETS } from '../game/rules.js';
import { Club } from './club.js';
import { Games } from './games.js';
import { HOUR, LIMITS } from './limits.js';
import { LobbyFeed } from './lobby-feed.js';
import { Queue } from './queue.js';
import { Rooms } from './rooms.js';
import { newId } from './secrets.js';
import { openStore } from './store/open-store.js';
import { SWEEP_BATCH } from './store/store.js';

const CHALLENGE = { rules: PRESETS.classic, clock: 45, strangers: true, listed: true };
const nothing = () => {};

/** A node with two players and no timers. Its time passes only when told to. */
async function openNode() {
  const store = await openStore(home().path('games.db'));
  onTestFinished(() => store.close());
  const rooms = new Rooms(store, console);
  await rooms.clock.beat();
  let now = Date.now();
  rooms.clock.now = () => now;
  const club = new Club(rooms);
  const games = new Games(rooms, club, 60_000);
  const players = [await club.enrol('Ada', false, nothing), await club.enrol('Bo', false, nothing)];
  const act = (id, seat, action) => games.act(id, seat, newId(), action, nothing, (table) => table.view(seat, now));
  const challenge = async () => (await games.create(CHALLENGE, { player: players[0].id })).id;
  return {
    ...{ store, rooms, club, games, players, act, challenge },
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
  const { rooms, store, challenge, challenges, pass } = await openNode();
  const id = await challenge();
  const host = { seat: 0, send: nothing };
  await rooms.get(id).watch(host);
  async function isKeptAfter(time) {
    pass(time);
    await rooms.sweep();
    return (await store.read(id, 0)).length > 0;
  }
  expect([await isKeptAfter(LIMITS.unfinishedKept + HOUR), await challenges()]).toEqual([true, [id]]);
  pass(LIMITS.unfinishedKept);
  await rooms.get(id).unwatch(host);
  expect([await isKeptAfter(HOUR), await isKeptAfter(LIMITS.unfinishedKept)]).toEqual([true, false]);
});

test('the challenge of a host whose node has died lapses for good, unless they come back', async () => {
  const { rooms, store, challenge, challenges, pass } = await openNode();
  const id = await challenge();
  await rooms.get(id).submit(() => ({ type: 'arrive', seat: 0, node: 'dead' }), nothing);
  pass(HOUR);
  await rooms.sweep();
  // What the next tick does.
  await rooms.clock.beat();
  await rooms.get(id).recordDueEvents();
  expect([(await store.read(id, 0)).at(-1).type, await challenges()]).toEqual(['leave', []]);
  await rooms.sweep();
  expect((await store.listings.inLobby('challenges', 0, 0)).items).toEqual([]);
  await rooms.get(id).watch({ seat: 0, send: nothing });
  expect(await challenges()).toEqual([id]);
});

test('the sweep ends and rates a game that both players have left', async () => {
  const { rooms, store, ratedGame, pass } = await openNode();
  await ratedGame();
  pass(HOUR);
  await rooms.sweep();
  const { players } = await store.ratings.standings('classic');
  expect(players).toMatchObject([
    { games: 1, wins: 1 },
    { games: 1, wins: 0 },
  ]);
});

test('a game that has ended is not due until it expires', async () => {
  const { store, ratedGame, act } = await openNode();
  const id = await ratedGame();
  const { now } = await act(id, 0, { type: 'resign' });
  const expiry = now + LIMITS.finishedKept;
  expect([await store.due(expiry - 1), await store.due(expiry)]).toEqual([[], [id]]);
});

test('one sweep goes on after a full batch', async () => {
  const { rooms, store } = await openNode();
  // The store is stood in for, since a thousand commits would take seconds.
  const due = new Set(Array.from({ length: SWEEP_BATCH + 1 }, newId));
  store.due = async () => [...due].slice(0, SWEEP_BATCH);
  store.read = async () => [];
  store.remove = async (id) => void due.delete(id);
  await rooms.sweep();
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
  const { rooms, games, players, unfinished } = await openNode();
  const queue = new Queue(rooms, games);
  const enter = () => queue.enter('classic', nothing, { key: players[0].secret, player: players[0].id });
  const [first, second] = await Promise.all([enter(), enter()]);
  expect([second, await unfinished()]).toEqual([first, [first.id]]);
});

test('a newcomer to a lobby that is being followed is sent it at once', async () => {
  const feed = new LobbyFeed((await openNode()).club, nothing);
  const [first, second] = [0, 1].map(() => ({ once: nothing, send: vi.fn(), bufferedAmount: 0 }));
  onTestFinished(feed.watch(first).leave);
  await expect.poll(() => first.send.mock.calls).toHaveLength(1);
  onTestFinished(feed.watch(second).leave);
  expect(second.send.mock.calls).toEqual(first.send.mock.calls);
});
