import { expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { FillingBackend, storedGame } from '../../test/support/storage.js';
import { makeArchive } from './archive.js';
import { versioned } from './format.js';
import { Games, volleyFormat } from './games.js';
import { Store } from './store.js';

const COUNT = versioned('count', z.int(), [(text) => Number(text)]);
const plusOne = (count = 0) => count + 1;

async function open(stored = {}, format = COUNT, backend = new FillingBackend()) {
  await backend.change([], () => Object.entries(stored).map(([id, data]) => ({ kind: 'count', id, data })));
  const store = new Store(backend);
  await store.load(format);
  return { backend, store, counts: store.of(format), again: async () => (await open({}, format, backend)).counts };
}

test('a change shows at once, reaches other tabs, and builds on theirs', async () => {
  const { counts, again } = await open();
  const other = await again();
  const saving = [counts.update('a', plusOne), other.update('a', plusOne)];
  expect(counts.get('a')).toBe(1);
  await Promise.all(saving);
  await expect.poll(() => [counts.get('a'), other.entries()]).toEqual([2, [['a', 2]]]);
});

test('a failed write is told, stays in memory, and is made once a removal gives room', async () => {
  const { backend, store, counts, again } = await open({ old: COUNT.stored(7) });
  backend.full = true;
  await counts.update('a', plusOne);
  expect(await counts.update('a', plusOne)).toMatchObject({ ok: false, refusal: { code: 'failed', id: 'a' } });
  expect([await counts.load('a'), store.unsaved.value.cause.message, (await again()).get('a')]).toEqual([
    2,
    'full',
    undefined,
  ]);
  backend.full = false;
  await counts.remove('old');
  expect([store.unsaved.value, (await again()).entries()]).toEqual([undefined, [['a', 2]]]);
});

test('a value that could not be saved can be removed, and does not come back', async () => {
  const { backend, store, counts } = await open();
  backend.full = true;
  await counts.set('a', 1);
  await counts.remove('a');
  expect([store.unsaved.value, counts.entries()]).toEqual([undefined, []]);
});

test('a retry that one value refuses does not pass the others off as saved', async () => {
  const { backend, store, counts, again } = await open();
  backend.full = true;
  await counts.set('a', 1);
  await counts.set('b', 2);
  backend.full = false;
  await open({ a: { version: 3 } }, COUNT, backend);
  await store.retry();
  expect(store.unsaved.value).toMatchObject({ code: 'failed', id: 'b' });
  await store.retry();
  expect([store.unsaved.value, (await again()).get('b')]).toEqual([undefined, 2]);
});

test('a commit that fails leaves no trace', async () => {
  const { backend, store, counts } = await open();
  backend.full = true;
  expect((await store.commit([counts.edit('a', plusOne)])).ok).toBe(false);
  expect([store.unsaved.value, counts.entries()]).toEqual([undefined, []]);
});

test('an old version is migrated, and damage is set aside without harm to the rest', async () => {
  const { backend, store, counts } = await open({ old: { version: 1, data: '4' }, bad: { version: 2, data: 'x' } });
  expect([counts.entries(), store.unreadable.value]).toMatchObject([[['old', 4]], { code: 'damaged', id: 'bad' }]);
  expect(await backend.readAll('damaged')).toMatchObject([{ data: { version: 2, data: 'x' } }]);
  expect(await backend.readAll('count')).toHaveLength(1);
});

test.each([
  ['newer', { version: 3 }, COUNT],
  ['damaged', 'x', { ...COUNT, irreplaceable: true }],
])('what is %s and must stay is reported, and never written over', async (code, data, format) => {
  const { backend, store, counts } = await open({ a: data }, format);
  expect(store.unreadable.value.code).toBe(code);
  expect([(await counts.set('a', 1)).refusal.code, (await counts.remove('a')).ok]).toEqual([code, false]);
  expect([await backend.read({ kind: 'count', id: 'a' }), store.unsaved.value]).toEqual([data, undefined]);
});

test('storage that can’t be read is reported, and is empty', async () => {
  const store = new Store({ readAll: () => Promise.reject(new Error('blocked')) });
  await store.load(COUNT);
  expect([store.unreadable.value.code, store.of(COUNT).entries()]).toEqual(['failed', []]);
});

test('no archive is made of storage that could not be read, and the next try reads it', async () => {
  const { backend, store } = await open();
  await new Games(store).save(storedGame('g'));
  const later = new Store(backend);
  vi.spyOn(backend, 'readAll').mockRejectedValueOnce(new Error('blocked'));
  await expect(makeArchive(later)).rejects.toThrow('could not be read');
  expect((await makeArchive(later)).games).toHaveLength(1);
});

test('games open as summaries, with the records of only the unfinished, and go with all that is theirs', async () => {
  const { backend, store } = await open();
  const [over, begun] = [storedGame('over', { played: 2000 }), storedGame('begun', { actions: 6 })];
  await new Games(store).save(over);
  await new Games(store).save(
    begun,
    store.of(volleyFormat).edit('begun 1', () => ({ after: 0, called: ['A1'] })),
  );
  const games = new Games(new Store(backend));
  await games.open();
  expect(games.summaries()).toMatchObject([{ id: 'over' }, { id: 'begun', shots: 2 }]);
  expect([games.unfinished(), games.get('over'), await games.load('over')]).toEqual([[begun], undefined, over]);
  await games.remove('begun');
  expect([games.summaries().length, games.get('begun'), await backend.readAll('volley')]).toEqual([1, undefined, []]);
});

test('a tab that is behind does not undo the moves of another', async () => {
  const { backend, store } = await open();
  await new Games(store).save(storedGame('g', { actions: 8 }));
  const behind = new Games(new Store(backend));
  await behind.save(storedGame('g', { actions: 4 }));
  expect([behind.get('g').record.shots.length, behind.summary('g').shots]).toEqual([6, 3]);
});
