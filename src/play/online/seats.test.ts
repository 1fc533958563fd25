import { expect, test } from 'vitest';
import { call, clientFor, openGame } from '../../../test/support/client.js';
import { clubGame, enrol } from '../../../test/support/club.js';
import { site } from '../../../test/support/server.js';

test('a join whose answer was lost can be made again', async () => {
  const url = await site();
  const game = await openGame(url, { until: 'waiting' });
  let calls = 0;
  async function losingFirstAnswer(...request) {
    const response = await fetch(...request);
    calls++;
    if (calls === 1) throw new TypeError('fetch failed');
    return response;
  }
  const { seats } = clientFor(url, { fetch: losingFirstAnswer });
  await expect(seats.join(game.id)).rejects.toMatchObject({ code: 'unreachable' });
  const view = await game.view();
  expect([seats.mayJoin(game.id, view), clientFor(url).seats.mayJoin(game.id, view)]).toEqual([true, false]);
  await seats.join(game.id);
  expect(await call(game.path(), { token: seats.tokenFor(game.id) })).toMatchObject({ you: 1 });
});

test('a name finds the seats that it took elsewhere, and another name does not inherit them', async () => {
  const url = await site();
  const [mary, edith] = [await enrol(url, 'Mary'), await enrol(url, 'Edith')];
  const [linked, unlinked] = [await clubGame(url, mary), await clubGame(url, mary, edith, {})];
  const client = clientFor(url);
  await client.name.keep(mary);
  expect([await client.seats.find(linked.id), client.seats.tokenFor(linked.id)]).toEqual([true, mary.secret]);
  await client.checkName();
  await client.games.refresh(true, () => false);
  expect(client.games.begun()).toContainEqual(expect.objectContaining({ id: unlinked.id, rival: 'Edith' }));

  await client.name.keep(edith);
  expect(client.games.begun()).toEqual([]);
  await client.tickets.set(linked.id, { named: true });
  expect([await client.seats.find(linked.id), client.seats.tokenFor(linked.id)]).toEqual([false, undefined]);
});

test('two tabs are one searcher, and only the queue fills a search', async () => {
  const one = clientFor(await site());
  const two = clientFor(await site(), { backend: one.backend });
  const [id, same] = await Promise.all([one.seats.queue('salvo'), two.seats.queue('salvo')]);
  expect(same).toBe(id);
  expect(one.seats.mayJoin(id, await one.api.look(id))).toBe(false);
});
