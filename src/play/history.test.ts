import { expect, test } from 'vitest';
import { FillingBackend, sample, storedGame } from '../../test/support/storage.js';
import { makeArchive, MAX_ARCHIVE_SIZE } from '../storage/archive.js';
import { exportedRecord, Games } from '../storage/games.js';
import { NAMES, ticketsAt } from '../storage/online.js';
import { draftFormat } from '../storage/settings.js';
import { Store } from '../storage/store.js';
import { History, PAGE_SIZE } from './history.js';

const FINISHED = storedGame('done');
const PEOPLE = { ...FINISHED.record, players: [{ kind: 'person' }, { kind: 'person' }] };
const fileOf = (data, text = JSON.stringify(data)) => ({
  size: text.length,
  lastModified: 5000,
  text: async () => text,
});
const copies = (count) => Array.from({ length: count }, (_, played) => ({ ...FINISHED, id: `g${played}`, played }));

async function open(stored = []) {
  const backend = new FillingBackend();
  const store = new Store(backend);
  const games = new Games(store);
  await games.open();
  for (const game of stored) await games.save(game);
  return { backend, store, games, history: new History(store) };
}

test('games are listed a page at a time, newest first, and an emptied page gives way', async () => {
  const { games, history } = await open(copies(PAGE_SIZE + 1));
  expect([history.pages.value, history.shown.value.length, history.shown.value[0].id]).toEqual([2, PAGE_SIZE, 'g50']);
  history.turnTo(1);
  expect(history.shown.value).toMatchObject([{ id: 'g0' }]);
  await games.remove('g0');
  expect([history.page.value, history.shown.value.length]).toEqual([0, PAGE_SIZE]);
});

test('a rematch is listed once its player has touched a ship', async () => {
  const { store, history } = await open([storedGame('next', { actions: 0 })]);
  expect(history.listed.value).toEqual([]);
  await store.of(draftFormat).set('next', { rules: FINISHED.record.rules, ships: [], edited: true, played: 1 });
  expect(history.listed.value).toHaveLength(1);
});

test('a game with too few choices to score is left off the chart', async () => {
  const { history } = await open(copies(2));
  const skills = [null, 60];
  await history.rate(async () => skills.shift());
  expect(history.statistics.value[0].charted.map(({ id }) => history.skillOf(id))).toEqual([60]);
});

test('skills are worked out one at a time, once, for one’s own unhinted games that are on the screen', async () => {
  const hinted = { ...FINISHED, id: 'hinted', record: { ...FINISHED.record, hints: 1 } };
  const { history } = await open([...copies(120), hinted, { ...FINISHED, you: null }]);
  let begun = 0;
  async function skillIn() {
    begun++;
    await Promise.resolve();
    return begun;
  }
  await history.rate(skillIn);
  await history.rate(skillIn);
  const skills = ['g119', 'g20', 'g19', 'hinted', 'done'].map((id) => history.skillOf(id));
  expect([begun, skills]).toEqual([100, [1, expect.any(Number), undefined, undefined, undefined]]);
});

test('an exported game comes back the same, once, and the later of two stages is kept', async () => {
  const { games, history } = await open();
  const [early, late] = [4, 8].map((actions) => storedGame('g', { actions }));
  for (const game of [early, late, early]) await history.import(fileOf(exportedRecord(game)));
  await history.import(fileOf(early.record));
  expect([history.listed.value.length, await games.load('g')]).toEqual([1, late]);
  const otherWay = exportedRecord(storedGame('g', { seed: 4, actions: 8 }));
  for (const record of [otherWay, otherWay]) await history.import(fileOf(record));
  expect(history.listed.value).toHaveLength(2);
});

test.each([true, false])(
  'a finished game waits to be claimed, and counts only if it is one’s own: %s',
  async (isOwn) => {
    const { history } = await open();
    const file = fileOf(exportedRecord(FINISHED));
    expect([(await history.import(file)).value, history.listed.value]).toEqual(['unclaimed', []]);
    await history.claim(isOwn);
    expect((await history.import(file)).value).toMatchObject({ id: 'done', played: 1000, you: isOwn ? 0 : null });
    expect([history.statistics.value.length, history.unrated.value.length > 0]).toEqual([Number(isOwn), isOwn]);
  },
);

test('a watched game, or a friend’s, is still an online game after an import', async () => {
  const { history } = await open();
  await history.import(fileOf(exportedRecord({ ...FINISHED, record: PEOPLE, you: null, watched: true })));
  await history.import(fileOf(exportedRecord({ ...FINISHED, record: PEOPLE, id: 'friend' })));
  await history.claim(false);
  expect(history.listed.value.map(({ watched }) => watched)).toEqual([true, true]);
});

test.each(['archive-v1', 'archive-1.1'])(
  '%s opens whole, adds nothing twice, and goes out again without secrets',
  async (name) => {
    const { store, history } = await open();
    await store.of(ticketsAt('/')).set('g', { token: 'secret' });
    await store.of(NAMES).set('/', { server: '', own: { id: 'a', name: 'Ada', secret: 'player.secret' }, bots: [] });
    const { drafts, ...archive } = sample(name);
    for (let round = 0; round < 2; round++) expect((await history.import(fileOf(sample(name)))).value).toBe('archive');
    const again = await makeArchive(store);
    expect(again).toMatchObject(archive);
    expect(Object.values(again.drafts)).toEqual(Object.values(drafts));
    expect(JSON.stringify(again)).not.toContain('secret');
  },
);

test.each([
  ['a wrong answer', (all) => (all.games[2].record.shots[0].outcome = 'sunk'), { code: 'wrong-answer' }],
  ['a newer version', (all) => (all.version = 2), { code: 'newer-version' }],
  ['a damaged memory', (all) => (all.memories[0].games = 'x'), { field: 'memories' }],
  ['an impossible date of an entry', (all) => (all.entry.played = 1e20), { code: 'bad-field' }],
  ...['drafts', 'puzzles', 'adviser'].map((part) => [
    `an impossible date in ${part}`,
    (all) => (Object.values(all[part])[0].played = 1e20),
    { code: 'bad-field' },
  ]),
  ['no room', (_, backend) => (backend.full = true), { code: 'not-stored' }],
])('an archive with %s changes nothing', async (_, spoil, refusal) => {
  const { backend, store, history } = await open();
  const [archive, before] = [sample('archive-1.1'), await makeArchive(store)];
  spoil(archive, backend);
  expect(await history.import(fileOf(archive))).toMatchObject({ refusal });
  expect([await makeArchive(store), store.unsaved.value]).toEqual([before, undefined]);
});

test('a file is refused unread by the limit that applies to it, and 10,000 long games are within it', async () => {
  const { history } = await open();
  const refusalOf = async (file) => (await history.import(file)).refusal;
  expect(await refusalOf({ size: MAX_ARCHIVE_SIZE + 1 })).toEqual({ code: 'archive-too-large', mebibytes: 256 });
  expect(await refusalOf({ ...fileOf(FINISHED.record), size: 2 << 20 })).toEqual({ code: 'record-too-large' });
  expect(await refusalOf({ ...fileOf(null, '{"cut'), size: 2 << 20 })).toEqual({ code: 'not-json' });
  expect(await refusalOf(fileOf({}))).toEqual({ code: 'not-a-record' });
  expect(10_000 * fileOf(exportedRecord(FINISHED)).size).toBeLessThan(MAX_ARCHIVE_SIZE);
});
