import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { examine } from '../../puzzle/examine.js';
import { MemoryBackend } from '../../storage/memory-backend.js';
import { entryFormat } from '../../storage/puzzles.js';
import { Store } from '../../storage/store.js';
import { words } from '../../words/en.js';
import { wordEntryStatus, wordPasteFault } from '../../words/puzzle.js';
import { LONGEST_TEXT, PuzzleEntry } from './entry.js';
import { begunPuzzles, unfinishedEntry } from './records.js';

const LARGE = { width: 15, height: 15, fleet: '5 4 4 3' };
const LIMITS = { ships: 200, side: 30, widest: 26, text: LONGEST_TEXT };
const STEPS = { '⇥': 1, '⇤': -1 };

function begin(draft = {}, examiner = async (puzzle) => examine(puzzle)) {
  const store = new Store(new MemoryBackend());
  const entry = new PuzzleEntry(store, () => 1000, examiner);
  entry.change(draft);
  return { store, entry };
}

/** Presses keys as the fields do, and returns the place of the focus. */
function press(entry, keys, place = 0) {
  for (const key of keys) {
    const { typing, puzzle } = entry;
    const typed = key in STEPS ? typing.step(puzzle, place, STEPS[key]) : typing.type(puzzle, place, key);
    entry.setCounts(typed);
    place = typed.at;
  }
  return place;
}

const countsOf = ({ puzzle }) => [...puzzle.columns, ...puzzle.rows].map((count) => count ?? '?').join(' ');
const expectSaid = (entry, text) =>
  expect.poll(() => wordEntryStatus(words, entry.puzzle, entry.status, LIMITS), { interval: 1 }).toMatch(text);
const complaint = (entry) => wordPasteFault(words, entry.pasteFault, LIMITS);

test.each([
  [{}, '1013', '1 0 1 3', 4],
  [{}, '3⇥2⇥2', '3 2 2 ?', 3],
  [{}, '3⇥⇥2', '3 ? 2 ?', 3],
  [{}, '32⇤5', '3 5 ? ?', 2],
  [{}, '12⇥', '1 2 ? ?', 2],
  [{}, ['1, 0 ?３'], '1 0 ? 3', 4],
  [{}, 'x', '? ? ? ?', 0],
  [{}, ['3', '⇤', ''], '? ? ? ?', 0],
  [LARGE, '126', '1 2 6 ?', 3],
  [LARGE, '1 2', '1 2 ? ?', 2],
  [LARGE, '12⇥6', '12 6 ? ?', 2],
  [LARGE, '3,13,14,', '3 13 1 4', 4],
  [{ ...LARGE, columns: [4, 5] }, '10 ', '10 5 ? ?', 1],
])('counts land where they are typed (%#)', (draft, keys, counts, place) => {
  const { entry } = begin(draft, () => new Promise(() => {}));
  expect(press(entry, keys)).toBe(place);
  expect(countsOf(entry).split(' ').slice(0, 4).join(' ')).toBe(counts);
});

test('the last count may have two digits, and digits beyond it are dropped', () => {
  const { entry } = begin(LARGE, () => new Promise(() => {}));
  expect([press(entry, '12⇥', 29), entry.puzzle.rows[14]]).toEqual([30, 12]);
  expect(press(entry, '234', 29)).toBeGreaterThan(29);
  expect(entry.puzzle.rows.slice(13)).toEqual([null, 2]);
});

test.each([
  ['1,2; 10', [10, 2, 1]],
  ['3221', [3, 2, 2, 1]],
  ['4-3-2', [4, 3, 2]],
  ['4x1', []],
  ['31 2', []],
])('the fleet %j is %j', (fleet, lengths) => expect(begin({ fleet }).entry.puzzle.fleet).toEqual(lengths));

test('a puzzle is judged as it grows, outlasts a slip in its size, and is listed before its first mark', async () => {
  const { store, entry } = begin({ width: 3, height: 3, fleet: '1 x' });
  await expectSaid(entry, 'A fleet is 1 to 200 lengths');
  entry.change({ fleet: '1 1' });
  await expectSaid(entry, 'Type the counts');
  press(entry, '101102');
  await expectSaid(entry, 'the rows add up to 3, but the fleet to 2');
  press(entry, '1', 5);
  await expectSaid(entry, 'Several solutions: A1 can be ship or water');
  entry.put('B1', '*');
  await expectSaid(entry, /No solution: .*column B/);
  entry.put('B1', '.');
  entry.put('C1', 'o');
  entry.change({ width: 1 });
  entry.change({ width: 3 });
  await expectSaid(entry, 'Exactly one solution');
  expect([unfinishedEntry(store), begunPuzzles(store)]).toMatchObject([{ width: 3 }, []]);
  expect(entry.play()).toBe('v2-11-101-101-022');
  expect([unfinishedEntry(store), begunPuzzles(store)]).toMatchObject([undefined, [{ size: '3×3', solved: false }]]);
});

test('a version 1 draft opens, and Start over clears it', async () => {
  const stored = JSON.parse(readFileSync('test/samples/puzzle-entry-v1.json', 'utf8'))['battleship:puzzle-entry'];
  const { entry } = begin(entryFormat.parse(JSON.parse(stored), '').value);
  await expectSaid(entry, 'Exactly one solution');
  expect(countsOf(entry)).toBe('2 1 ? ? 0 3 ? 0 1');
  expect(complaint(entry)).toMatch('Line 1: The fleet, rows or columns line is missing');
  entry.clear();
  expect([entry.status.kind, entry.draft.pasted]).toEqual(['how', '']);
});

test.each([
  ['\nhttps://puzz.link/p?battleship/9/9//1/22i', 'Line 2: A shape is 1 to 30 cells'],
  ['x'.repeat(100_001), 'The text is too long'],
  [`fleet 1\nrows 1\ncolumns ${'0 '.repeat(27)}`, 'The board can be up to 26×30'],
])('pasted text that can’t be used says why, and leaves the board (%#)', (text, why) => {
  const { entry } = begin();
  entry.paste(text);
  expect([complaint(entry), entry.puzzle.width]).toEqual([expect.stringContaining(why), 10]);
});

test('a pasted fleet keeps its shapes, which can then be edited', async () => {
  const { entry } = begin();
  entry.paste('https://puzz.link/p?battleship/5/5/2100121001zk/2/22s/11g');
  await expectSaid(entry, 'Exactly one solution');
  expect([entry.draft.fleet, entry.play()]).toEqual(['xx/x. 1', 'v3-022s1-21001-21001']);
  entry.change({ fleet: 'x./.x 1' });
  await expectSaid(entry, 'A shape is 1 to 30 cells');
});

test('a paste asks before it replaces what was typed, and not otherwise', () => {
  const two = 'fleet 1\nrows 1\ncolumns 1 0\nid second\nfleet 1\nrows 0 ?\ncolumns 1';
  const { entry } = begin();
  entry.paste(two);
  expect(countsOf(entry)).toBe('1 0 1');
  entry.choose(1);
  expect(countsOf(entry)).toBe('1 0 ?');
  press(entry, '1', 2);
  for (const [replace, counts] of [
    [false, '1 0 1'],
    [true, '0 1 1'],
  ]) {
    entry.paste('fleet 1\nrows 1\ncolumns 0 1');
    expect([countsOf(entry), entry.offered.value.width]).toEqual(['1 0 1', 2]);
    entry.answerOffer(replace);
    expect([countsOf(entry), entry.offered.value]).toEqual([counts, undefined]);
  }
});

test('a search is abandoned when the puzzle changes or the screen is left, and its answer is ignored', async () => {
  const searches = [];
  const { entry } = begin({}, (_, signal) => new Promise((answer) => searches.push({ signal, answer })));
  press(entry, '99');
  expect(searches.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  await searches[0].answer({ kind: 'one' });
  expect(entry.status.kind).toBe('checking');
  entry.close();
  expect(searches[1].signal.aborted).toBe(true);
});
