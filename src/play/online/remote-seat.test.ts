import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { clientFor, FLEET, openGame, sit } from '../../../test/support/client.js';
import { relayTo } from '../../../test/support/relay.js';
import { site } from '../../../test/support/server.js';
import { SECRET_PREFIX } from '../../protocol/secret.js';
import { RemoteSeat } from './remote-seat.js';

/** Seats the player who fires first, and cuts their connection. */
async function cutOff(until) {
  const url = await site();
  const game = await openGame(url, { until });
  const you = (await game.view(0)).first;
  const relay = await relayTo(url);
  const seat = await sit(relay.url, game.id, game.tokens[you]);
  relay.cut();
  await expect.poll(() => seat.table.connection).toBe('reconnecting');
  return { game, you, relay, seat };
}

test('a shot called on a cut connection lands once, and a second is refused meanwhile', async () => {
  const { you, relay, seat } = await cutOff();
  const shot = seat.act({ type: 'fire', cells: ['A1'] });
  expect(await seat.act({ type: 'fire', cells: ['B1'] })).toEqual({ ok: false, refusal: { code: 'not-your-turn' } });
  expect(seat.view).toMatchObject({ turn: you, shots: [] });
  relay.restore();
  expect((await shot).ok).toBe(true);
  expect(seat.view.shots).toEqual([{ by: you, cell: 'A1', outcome: 'hit', ship: 'Carrier' }]);
});

test('a fleet on its way counts as placed', async () => {
  const { game, you, relay, seat } = await cutOff('placing');
  const placing = seat.act({ type: 'place', ships: FLEET });
  expect([seat.view.fleet, seat.view.placed[you], seat.view.placed[1 - you]]).toEqual([FLEET, true, false]);
  relay.restore();
  expect((await placing).ok).toBe(true);
  expect((await game.view(you)).fleet).toEqual(FLEET);
});

test('subscribers hear of a game that ended meanwhile, and a late shot is refused', async () => {
  const { game, you, relay, seat } = await cutOff();
  const winners = [];
  seat.subscribe(() => winners.push(seat.view.winner));
  await game.act(1 - you, { type: 'resign' });
  const shot = seat.act({ type: 'fire', cells: ['A1'] });
  relay.restore();
  expect(await shot).toMatchObject({ ok: false, refusal: { code: 'game-over' } });
  expect(winners).toContain(you);
});

test('a seat follows a rematch that was agreed while it heard nothing', async () => {
  const url = await site();
  const game = await openGame(url);
  await game.act(1, { type: 'resign' });
  await game.act(1, { type: 'rematch' });
  const relay = await relayTo(url);
  const client = clientFor(relay.url);
  const seat = await sit(relay.url, game.id, game.tokens[0], client);
  expect(seat.table.rematch).toBe('offered');
  relay.loseAnswers();
  const asking = seat.act({ type: 'rematch' });
  await expect.poll(async () => (await game.view(0)).next).not.toBeNull();
  relay.cut();
  relay.restore();
  expect((await asking).ok).toBe(true);
  await expect.poll(() => seat.view).toMatchObject({ round: 2, you: 0, phase: 'placing' });
  expect(seat.view.lastFleet).toEqual((await game.view(0)).fleets[0]);
  expect(seat.id).toBe((await game.view(0)).next);
  expect(client.tickets.get(seat.id)).toEqual({ token: game.tokens[0] });
});

test('a shot that waited while its turn was played on another device is not fired in the next', async () => {
  const { game, you, relay, seat } = await cutOff();
  const shot = seat.act({ type: 'fire', cells: ['D4'] });
  for (const by of [you, 1 - you]) await game.act(by, { type: 'fire', cells: ['J10'] });
  relay.restore();
  expect(await shot).toMatchObject({ ok: false, refusal: { code: 'turn-taken' } });
  expect([seat.view.shots.length, seat.table.pending]).toEqual([2, []]);

  relay.loseAnswers();
  const landed = seat.act({ type: 'fire', cells: ['E5'] });
  await expect.poll(async () => (await game.view(you)).shots).toHaveLength(3);
  relay.cut();
  relay.restore();
  expect((await landed).ok, 'a shot whose answer was lost').toBe(true);
});

test('a seat that is left while it connects closes, and one that may not search again says why', async () => {
  const url = await site();
  const client = clientFor(url, { bot: 'Robby' });
  const id = await client.seats.queue('classic');
  const leaving = new AbortController();
  const connecting = RemoteSeat.connect(client.seats, id, { WebSocket, address: url, signal: leaving.signal });
  leaving.abort();
  await expect(connecting).rejects.toThrow('closed');

  (await sit(url, id, undefined, client)).close();
  await expect.poll(async () => (await client.api.look(id)).away[0]).not.toBeNull();
  await clientFor(url).seats.queue('classic');
  await client.name.keep({ id: 'gone', name: 'Robby', secret: `${SECRET_PREFIX}replaced` });
  const seat = await sit(url, id, undefined, client);
  await expect.poll(() => seat.failure?.code).toBe('wrong-secret');
  expect(seat.table.connection).toBe('closed');
});
