import { expect, onTestFinished, test, vi } from 'vitest';
import { clientFor, FLEET, openGame, sit } from '../../../test/support/client.js';
import { clubGame, enrol } from '../../../test/support/club.js';
import { relayTo } from '../../../test/support/relay.js';
import { serve, site } from '../../../test/support/server.js';
import { replay } from '../../game/record.js';
import { PRESETS } from '../../game/rules.js';
import { OnlineGame } from './online-game.js';

const rules = PRESETS.classic;
const seatOf = (game) => game.stage.value.seat;
const states = (client) => client.games.begun().map(({ state }) => state);
const refresh = (client, idleToo = true) => client.games.refresh(idleToo, () => false);

async function open(client, id) {
  const game = new OnlineGame(client, id);
  onTestFinished(() => game.close());
  await game.open();
  return game;
}

async function reloaded({ api, backend, store }) {
  await store.settled();
  const client = clientFor(api.server, { backend });
  await client.load();
  return client;
}

test('every game is listed with whose turn it is, and a waiting fleet outlasts a reload', async () => {
  const url = await site();
  const before = clientFor(url);
  const first = await before.start({ against: 'friend', rules, fleet: FLEET });
  const second = await before.start({ against: 'friend', rules });
  const client = await reloaded(before);
  expect(states(client)).toEqual(['friend', 'friend']);
  await clientFor(url).seats.join(first);
  expect(await refresh(client)).toMatchObject([{ id: first }]);
  expect([await refresh(client), states(client)]).toEqual([[], ['yours', 'friend']]);

  expect(seatOf(await open(client, first)).view.fleet).toEqual(FLEET);
  (await open(client, second)).giveUp();
  await expect.poll(() => states(client)).toEqual(['theirs']);
  await clientFor(url).seats.join(second);
  await refresh(client);
  expect(states(client), 'a friend who comes after all is not lost').toEqual(['theirs', 'yours']);
});

test('a seat of which nothing else is known is asked after, and one that the server denies is dropped', async () => {
  const game = await openGame(await site());
  const client = clientFor(await site());
  await client.tickets.set(game.id, { token: game.tokens[(await game.view()).turn] });
  await client.tickets.set('expired', { token: 'its-secret' });
  expect(states(client)).toEqual(['unknown', 'unknown']);
  await refresh(client);
  expect(client.games.begun()).toMatchObject([{ id: game.id, state: 'yours', rules }]);
});

test('a search that was dropped leads on to its game, each time', async () => {
  const url = await site();
  const [client, stranger] = [clientFor(url), clientFor(url)];
  const dropped = await client.start({ against: 'stranger', rules, fleet: FLEET });
  await (await open(client, dropped)).close();
  await expect.poll(async () => (await client.api.look(dropped)).away[0]).not.toBeNull();
  const seat = await sit(url, await stranger.seats.queue('classic'), undefined, stranger);
  for (let visits = 0; visits < 2; visits++) {
    const game = await open(await reloaded(client), dropped);
    await expect.poll(() => [game.id, seat.view.placed]).toEqual([seat.id, [false, true]]);
    await game.close();
  }
});

test('a rematch agreed while the line is down is found, and each game is kept once', async () => {
  const url = await site();
  const first = await openGame(url);
  const host = await sit(url, first.id, first.tokens[0]);
  const relay = await relayTo(url);
  const client = clientFor(relay.url);
  await client.tickets.set(first.id, { token: first.tokens[1] });
  const cut = await open(client, first.id);
  await seatOf(cut).act({ type: 'resign' });
  relay.loseAnswers();
  void seatOf(cut).act({ type: 'rematch' });
  await expect.poll(() => host.table.rematch).toBe('offered');
  await host.act({ type: 'rematch' });
  await cut.close();
  relay.cut();
  relay.restore();
  const game = await open(client, first.id);
  await expect.poll(() => [game.id, host.view.round]).toEqual([host.id, 2]);
  await expect.poll(() => seatOf(game).view.round).toBe(2);

  const spectator = clientFor(url);
  for (const visitor of [client, spectator]) {
    const { id, table } = seatOf(await open(visitor, first.id));
    expect([id, table.nextLink.endsWith(host.id)], 'an old link stays on its game').toEqual([first.id, true]);
  }
  expect(states(spectator)).toEqual(['watching']);
  for (const seat of [host, seatOf(game)]) await seat.act({ type: 'place', ships: FLEET });
  await host.act({ type: 'resign' });
  const results = ({ kept }) => [...kept.values()].map(({ id, you, record }) => [id, you, record.winner]);
  await expect
    .poll(() => results(client))
    .toEqual([
      [first.id, 1, 0],
      [host.id, 1, 1],
    ]);
  expect(replay(client.kept.get(host.id).record).ok).toBe(true);

  const second = host.id;
  client.kept.delete(second);
  await Promise.all([host, seatOf(game)].map((seat) => seat.act({ type: 'rematch' })));
  await expect.poll(() => seatOf(game).view.round).toBe(3);
  expect([client.kept.has(second), client.seats.holds(game.id)], 'a deleted game stays deleted').toEqual([false, true]);
  await refresh(spectator);
  expect(results(spectator)).toEqual([
    [first.id, null, 0],
    [second, null, 1],
  ]);
  expect(states(spectator), 'a rematch is watched only from the table').toEqual([]);
});

test('an invitation ends with its seat, and a spectator stays one after a reload', async () => {
  const url = await site();
  const { id, act } = await openGame(url, { until: 'waiting' });
  const [watcher, player] = [clientFor(url), clientFor(url)];
  const [watching, quick, late] = await Promise.all([watcher, player, clientFor(url)].map((one) => open(one, id)));
  const otherTab = await open(await reloaded(player), id);
  expect(late.stage.value).toMatchObject({ code: 'asked', free: true });
  await watching.watch();
  expect(watching.free).toBe(true);
  await quick.play();
  expect(seatOf(quick).view.you).toBe(1);
  await expect.poll(() => [seatOf(otherTab)?.view.you, watching.free]).toEqual([1, false]);
  await expect(late.play()).rejects.toMatchObject({ code: 'seat-taken' });
  expect(late.stage.value).toMatchObject({ code: 'asked', free: false });

  await watching.close();
  const back = await reloaded(watcher);
  const again = await open(back, id);
  expect([seatOf(again).view.you, states(back)]).toEqual([null, ['watching']]);
  again.giveUp();
  expect(states(back)).toEqual([]);
  await act(0, { type: 'resign' });
  await late.lookAgain();
  expect(late.stage.value.code).toBe('over');
  expect((await open(back, 'expired')).stage.value).toMatchObject({ code: 'failed', error: { code: 'unknown-game' } });
});

test('the machine instead takes the fleet along, ends a challenge, and leaves an invitation open', async () => {
  const client = clientFor(await site());
  for (const against of ['challenger', 'friend']) {
    const game = await open(client, await client.start({ against, rules, fleet: FLEET }));
    expect(game.machineInstead()).toEqual({ rules, fleet: FLEET });
  }
  expect(states(client)).toEqual(['friend']);
  await expect.poll(async () => (await client.api.lobby()).challenges).toEqual([]);
});

test('a challenge that was left is paused, and then asked after only with the idle games', async () => {
  const { url } = await serve(['--grace', '1']);
  const [now, asking] = [vi.fn(Date.now), vi.fn(fetch)];
  const client = clientFor(url, { now, fetch: asking });
  await (await open(client, await client.start({ against: 'challenger', rules }))).close();
  await expect.poll(async () => (await refresh(client), states(client)), { interval: 200 }).toEqual(['paused']);
  now.mockReturnValue(Date.now() + 180_000);
  for (const idleToo of [false, true]) {
    asking.mockClear();
    await refresh(client, idleToo);
    expect(asking).toHaveBeenCalledTimes(Number(idleToo));
  }
});

test('a rated game is kept with its time and its players, though its link leads on to a rematch', async () => {
  const url = await site();
  const [ada, robot] = [await enrol(url, 'Ada'), await enrol(url, 'روبوت', { bot: true })];
  const game = await clubGame(url, ada, robot);
  await game.exchangeShots();
  await game.act(1, { type: 'resign' });
  for (const seat of [0, 1]) await game.act(seat, { type: 'rematch' });
  const [own, visitor] = [clientFor(url), clientFor(url)];
  await own.name.keep(ada);
  const page = await own.api.player(robot.id);
  const players = [
    { kind: 'person', name: 'Ada' },
    { kind: 'bot', name: 'روبوت' },
  ];
  for (const [client, you] of [
    [own, 0],
    [visitor, null],
  ]) {
    await client.keepRated(game.id, page.games[0], page);
    expect(client.kept.get(game.id)).toMatchObject({ you, played: page.games[0].at, record: { players } });
  }
});

test.each([
  [503, 'silent'],
  [404, 'absent'],
])('a server that answers %i is %s', async (status, state) => {
  const client = clientFor('http://127.0.0.1/', { fetch: async () => new Response('No', { status }) });
  await expect(client.findServer()).rejects.toThrow('No Battleship server answers');
  expect(client.state.value).toBe(state);
});
