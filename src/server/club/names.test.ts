import { expect, test, vi } from 'vitest';
import { call, clientFor, openGame } from '../../../test/support/client.js';
import { cappedAt, holdClock, runServer } from '../../../test/support/local-server.js';
import { losingEachAnswer } from '../../../test/support/lossy.js';
import { home } from '../../../test/support/product.js';
import { LIMITS } from '../limits.js';
import { isReserved } from '../store/lookalikes.js';

const KEY = 'k'.repeat(22);
const take = (url, name, key) => call(`${url}api/players`, { body: { name, key } });

test('whichever answer is lost, one name is made, and both devices end with its working secret', async () => {
  await losingEachAnswer('names', async ({ url, device, answers }) => {
    const [first, second] = [device(), device()];
    await first(({ name }) => name.take('Ada'));
    await first(({ name }) => name.replaceCode());
    const link = await first(({ name }) => name.newLink());
    await second(async ({ name }) => name.keep(await name.lookUp(link)));
    const held = await first(({ name }) => name.held);
    expect(await second(({ name }) => name.held)).toEqual(held);
    expect(await call(`${url}api/me`, { token: held.secret })).toMatchObject({ name: 'Ada' });
    expect(new Set(answers.flatMap(({ body }) => body.id ?? []))).toEqual(new Set([held.id]));
    await expect(second(({ name }) => name.lookUp(link))).rejects.toMatchObject({ code: 'dead-link' });
  });
}, 30_000);

test('a key gives the same answer after a restart, and a short or another key gets nothing', async () => {
  const database = home().path('club.db');
  const before = await runServer({ database });
  const made = await take(before.url, 'Ada', KEY);
  await before.stop();
  const { url } = await runServer({ database });
  expect(await take(url, 'Ada', KEY)).toEqual(made);
  expect([(await take(url, 'Ada', `${KEY}2`)).status, (await take(url, 'Bea', KEY.slice(1))).status]).toEqual([
    409, 400,
  ]);
});

test('a link ends after ten minutes, and with its secret', async () => {
  const { url } = await runServer();
  const { name } = clientFor(url);
  await name.take('Ada');
  const redeem = async (token) => (await call(`${url}api/links`, { body: { token } })).status;
  const outlived = await name.newLink();
  await name.replaceCode();
  expect(await redeem(outlived)).toBe(404);
  const late = await name.newLink();
  holdClock('Date');
  vi.setSystemTime(Date.now() + LIMITS.linkKept);
  expect(await redeem(late)).toBe(404);
});

test('lookalikes and bare marks are refused, and other names are not', async () => {
  const { url } = await runServer();
  const statuses = async (...names) => Promise.all(names.map(async (name) => (await take(url, name)).status));
  expect(await statuses('Paco', 'Bill', 'Ali', 'All', 'José', 'Jose', 'Вера')).toEqual(Array(7).fill(201));
  expect(await statuses('Раco', 'РАCO', 'BiII', 'yоu', 'NO NAME', '\u0301\u0302')).toEqual([
    409, 409, 409, 409, 409, 400,
  ]);
  const { name } = clientFor(url);
  await name.take('Bea');
  await expect(name.rename('Раco')).rejects.toMatchObject({ code: 'name-taken' });
});

test.each(['en', 'zh', 'ru', 'es', 'de', 'fr', 'pt', 'ja'])(
  'the page’s stand-ins for a name are reserved: %s',
  async (language) => {
    const words = Object.values(await import(`../../words/${language}.ts`)).find((value) => value.club);
    expect([words.you, words.club.noName].map(isReserved)).toEqual([true, true]);
  },
);

test('the default caps hold a class of 40, and a wait is stated truly', async () => {
  const { url } = await runServer();
  for (let pupil = 0; pupil < 40; pupil++) {
    const { name, seats } = clientFor(url);
    await name.take(`Pupil ${pupil}`);
    await seats.queue('classic');
  }
  const full = await runServer(cappedAt({ newNamesPerHour: 1 }));
  await take(full.url, 'Ada');
  await expect(clientFor(full.url).name.take('Bea')).rejects.toThrow(/try again in 3[56]\d\d s/);
});

test('signing out leaves no name or seat, and the code brings both back', async () => {
  const { url } = await runServer();
  const client = clientFor(url);
  await client.name.take('Ada');
  const { secret } = client.name.held;
  const { id } = await openGame(url, { until: 'waiting' });
  await client.seats.join(id);
  await client.signOut();
  expect([client.name.held, client.tickets.entries()]).toEqual([undefined, []]);
  await client.name.keep(await client.name.lookUp(secret));
  await client.checkName();
  expect(client.seats.held).toEqual([id]);
});
