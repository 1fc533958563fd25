import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { call, clientFor, openGame } from '../../../test/support/client.js';
import { enrol } from '../../../test/support/club.js';
import { site } from '../../../test/support/server.js';
import { NAMES } from '../../storage/online.js';

const me = (url, { secret }) => call(`${url}api/me`, { token: secret });

async function reloaded({ api, backend }, settings) {
  const client = clientFor(api.server, { backend, ...settings });
  await client.load();
  return client;
}

test('a name is taken, changed, carried, given a new code and removed', async () => {
  const url = await site();
  await enrol(url, 'Grace');
  const [{ name }, other] = [clientFor(url), clientFor(url).name];
  await expect(name.take('A')).rejects.toMatchObject({ code: 'bad-name' });
  await expect(name.take('GRACE')).rejects.toMatchObject({ code: 'name-taken' });
  await name.take('Augusta');
  const first = name.held;
  const found = await other.lookUp(first.secret);
  expect([found.name, other.held]).toEqual(['Augusta', undefined]);
  await other.keep(found);

  await name.rename('Ada');
  await other.me();
  expect([name.held, other.held]).toEqual([{ ...first, name: 'Ada' }, name.held]);
  await name.replaceCode();
  const second = name.held;
  expect(await me(url, second)).toMatchObject({ id: first.id, name: 'Ada' });
  await expect(other.me()).rejects.toMatchObject({ code: 'wrong-secret' });
  expect([name.lapsed, other.lapsed]).toEqual([undefined, other.held]);
  await name.remove();
  expect([name.held, (await me(url, second)).status]).toEqual([undefined, 401]);
});

test('a name taken while storage is full is not called saved, and is saved once there is room', async () => {
  const client = clientFor(await site());
  const full = vi.spyOn(client.backend, 'change').mockRejectedValue(new Error('full'));
  expect(await client.name.take('Crowded')).toMatchObject({ ok: false });
  expect(client.name.unsaved).toBe(true);
  expect(await client.name.me(), 'its code is still at hand').toMatchObject({ name: 'Crowded' });
  expect((await reloaded(client)).name.held).toBeUndefined();
  full.mockRestore();
  await client.store.retry();
  expect([client.name.unsaved, (await reloaded(client)).name.held]).toEqual([false, client.name.held]);
});

test('a person whose secret is refused takes a seat without a name, and a bot takes none', async () => {
  const url = await site();
  const dead = { id: 'sample', name: 'Ada', secret: 'player.0123456789abcdefghjkmnpqrstv' };
  const [person, bot] = [clientFor(url), clientFor(url, { bot: 'Ada' })];
  const game = await openGame(url, { until: 'waiting' });
  for (const { name } of [person, bot]) await name.keep(dead);
  await expect(bot.seats.join(game.id)).rejects.toMatchObject({ code: 'wrong-secret' });
  await person.seats.join(game.id);
  expect(await game.view(0)).toMatchObject({ phase: 'placing', players: [null, null] });
  expect([person.name.current, person.name.lapsed]).toEqual([undefined, dead]);
  expect((await reloaded(person)).name.current, 'the code is tried again').toEqual(dead);
});

test('a bot’s name is kept beside the user’s own, and is followed through a change elsewhere', async () => {
  const url = await site();
  const user = clientFor(url);
  await user.name.take('Cy');
  const playing = await reloaded(user, { bot: 'Deep' });
  await playing.name.take('Deep');
  const { name } = await reloaded(user, { bot: 'deep' });
  await name.rename('Deeper');
  await name.replaceCode();
  expect(await playing.name.me()).toMatchObject({ name: 'Deeper', bot: true });
  await user.name.load();
  expect([user.name.held.name, user.name.bots]).toEqual(['Cy', ['Deeper']]);
  expect([user.name.displacedBy(user.name.held), user.name.displacedBy(name.held)]).toEqual([
    undefined,
    user.name.held,
  ]);
});

test('the sample of held names opens, and is written as it was', () => {
  const sample = JSON.parse(readFileSync('test/samples/names-v1.json', 'utf8'));
  const { value } = NAMES.parse(sample, '');
  expect(value).toMatchObject({ own: { name: 'Ada' }, bots: [{ name: '深蓝' }] });
  expect(NAMES.stored(value)).toEqual(sample);
  expect(NAMES.parse({ ...sample, version: 2 }, '')).toEqual({ ok: false, refusal: 'newer' });
});
