import { expect, test } from 'vitest';
import { FillingBackend, sample, storedGame } from '../../test/support/storage.js';
import { PRESETS } from '../game/rules.js';
import { gameFormat, Games, skillFormat, summaryFormat, volleyFormat, REVIEW_PLACE } from './games.js';
import { LocalStorageMigration } from './local-storage.js';
import { LESSON_DUE, MEMORY } from './memories.js';
import { NOTES } from './notes.js';
import { knownGamesAt, NAMES, SEARCH, ticketsAt } from './online.js';
import { PUZZLE_FORMATS } from './puzzles.js';
import { draftFormat, settingsFormat } from './settings.js';
import { Store } from './store.js';

// Release 1.1 wrote this in Chromium.
const PROFILE = sample('browser-profile-1.1');
const FORMATS = [
  ...[gameFormat, skillFormat, volleyFormat, MEMORY, LESSON_DUE, NOTES, REVIEW_PLACE, draftFormat, settingsFormat],
  ...[NAMES, SEARCH, ticketsAt('/'), knownGamesAt('/'), ...PUZZLE_FORMATS],
];
const wrapped = (data) => JSON.stringify({ version: 1, data });
const oldData = (name) => JSON.parse(PROFILE[`battleship:${name}`]).data;
const oldGame = (game) => ({ [`battleship:game:${game.id}`]: JSON.stringify(gameFormat.stored(game)) });

function profile(entries) {
  const old = { ...entries };
  const storage = {
    get length() {
      return Object.keys(old).length;
    },
    key: (index) => Object.keys(old)[index],
    getItem: (name) => old[name] ?? null,
    removeItem: (name) => delete old[name],
  };
  const backend = new FillingBackend();
  const migrate = () => new LocalStorageMigration(storage, backend, new URL('http://host/')).run();
  /** A new tab. */
  async function load() {
    await migrate();
    const store = new Store(backend);
    await store.load(summaryFormat, ...FORMATS);
    return store;
  }
  return { old, backend, migrate, load };
}

const valuesIn = (store) => FORMATS.flatMap((format) => store.of(format).entries());

test.each([
  'browser-profile-1.1',
  'browser-storage-v1',
  'browser-storage-habit-v1',
  'browser-name-v1',
  'puzzle-entry-v1',
])('every value of %s opens', async (name) => {
  const store = await profile(sample(name)).load();
  expect([store.unreadable.value, valuesIn(store).length]).toEqual([undefined, Object.keys(sample(name)).length]);
});

test('values of another shape keep their meaning', async () => {
  const store = await profile({
    ...PROFILE,
    'battleship:settings': wrapped({ ...oldData('settings'), rules: PRESETS.salvo }),
    'battleship:seat:first': wrapped({ token: 'of 1.0' }),
    'battleship:seat:other': wrapped({ token: 'elsewhere', folder: '/other/' }),
    'battleship:lesson:634bf08b5f': wrapped(true),
  }).load();
  expect(store.of(NAMES).get('/')).toEqual({ server: 'http://host/', own: oldData('name:/'), bots: [] });
  expect(['first', 'other'].map((id) => store.of(ticketsAt('/')).get(id))).toEqual([{ token: 'of 1.0' }, undefined]);
  expect(await store.of(ticketsAt('/other/')).load('other')).toEqual({ token: 'elsewhere' });
  expect(store.of(LESSON_DUE).get('634bf08b5f')).toEqual(oldData('game:634bf08b5f').record);
  expect(store.of(NOTES).entries()[0][1]).toEqual(oldData('adviser:04e936002e5feeeabb54656e411ddedd'));
  expect(store.of(MEMORY).get('classic').taught).toEqual(['634bf08b5f']);
  expect(store.of(draftFormat).get('new').ships).toHaveLength(1);
  expect(new Games(store).summaries()).toHaveLength(3);
});

test('a migration that fails loses nothing, and two tabs then make it once', async () => {
  const { old, backend, migrate, load } = profile(PROFILE);
  backend.full = true;
  await expect(migrate()).rejects.toThrow('full');
  backend.full = false;
  let gamesWritten = 0;
  backend.watch((keys) => (gamesWritten += keys.filter(({ kind }) => kind === 'game').length));
  const tabs = await Promise.all([load(), load()]);
  expect([tabs.map((store) => valuesIn(store).length), gamesWritten, old]).toEqual([[20, 20], 3, PROFILE]);
});

test('what was changed or removed since stays so, and what was removed leaves localStorage', async () => {
  const { old, load } = profile(PROFILE);
  const store = await load();
  await store.of(settingsFormat).update('', (settings) => ({ ...settings, level: 'expert' }));
  await store.of(NAMES).update('/', (names) => ({ ...names, own: null }));
  await new Games(store).remove('634bf08b5f');
  const next = await load();
  expect([next.of(settingsFormat).get('').level, new Games(next).summaries().length]).toEqual(['expert', 2]);
  expect(Object.keys(old).filter((name) => /634bf08b5f|:name:/.test(name))).toEqual([]);
});

test('an old tab’s later moves are taken, but never in place of moves made here', async () => {
  const at = (actions, seed = 2) => storedGame('g', { actions, seed });
  const { old, load } = profile(oldGame(at(4)));
  async function shotsAfter(game) {
    Object.assign(old, oldGame(game));
    const games = (await load()).of(gameFormat).entries();
    return games.map(([, { record }]) => record.shots.length);
  }
  await load();
  expect(await shotsAfter(at(6))).toEqual([4]);
  await new Games(await load()).save(at(12));
  expect(await shotsAfter(at(8))).toEqual([10]);
  expect(await shotsAfter(at(9, 4))).toEqual([10, 7]);
});

test('an old tab’s game does not replace one of a later version', async () => {
  const { backend, load } = profile(oldGame(storedGame('g', { actions: 4 })));
  const key = { kind: 'game', id: 'g' };
  await backend.change([], () => [{ ...key, data: { version: 2 } }]);
  const games = (await load()).of(gameFormat).entries();
  expect([await backend.read(key), games.length]).toEqual([{ version: 2 }, 1]);
});

test('damage is set aside, what is newer is kept as it is, and the rest opens', async () => {
  const { backend, migrate, load } = profile({
    ...PROFILE,
    'battleship:settings': '{"version":1,"da',
    'battleship:game:bad': '[]',
    'battleship:game:late': JSON.stringify(gameFormat.stored(storedGame('late', { played: 1e20 }))),
    'battleship:game:next': '{"version":2}',
    'damaged-battleship:memory:salvo': 'earlier',
  });
  expect(await migrate()).toBe(true);
  expect(valuesIn(await load())).toHaveLength(19);
  const aside = (await backend.readAll('damaged')).map(({ data }) => data);
  expect(aside).toMatchObject([[], { data: { played: 1e20 } }, 'earlier', '{"version":1,"da']);
  expect(await backend.read({ kind: 'game', id: 'next' })).toEqual({ version: 2 });
});

test('an old tab that writes its name again overwrites no newer secret, and may bring one', async () => {
  const own = { id: 'ada', name: 'Ada', secret: 'player.first' };
  const { old, load } = profile({ 'battleship:name:/': wrapped(own) });
  await (await load()).of(NAMES).update('/', (names) => ({ ...names, own: { ...own, secret: 'player.second' } }));
  const after = async (written) => {
    old['battleship:name:/'] = wrapped(written);
    return (await load()).of(NAMES).get('/').own.secret;
  };
  expect(await after({ ...own, name: 'Ada L' })).toBe('player.second');
  expect(await after({ id: 'ada', name: 'Ada' })).toBe('player.second');
  expect(await after({ ...own, secret: 'player.third' })).toBe('player.third');
});
