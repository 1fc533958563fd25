import { expect, test } from 'vitest';
import { answersOf, rulesWith } from '../../../test/support/games.js';
import { PRESETS } from '../../game/rules.js';
import { MemoryBackend } from '../../storage/memory-backend.js';
import { NOTES } from '../../storage/notes.js';
import { Store } from '../../storage/store.js';
import { Adviser } from './adviser.js';
import { lookalikeShips, targetingIn } from './notes.js';
import { adviserWork } from './work.js';

const SALVO = rulesWith([3, 2, 2], { turns: 'salvo' });
const TOTALS = rulesWith([3, 2], { turns: 'salvo', answers: 'total', reveal: 'sunk', volley: 3 });

async function open(rules, backend = new MemoryBackend()) {
  const adviser = new Adviser(new Store(backend).of(NOTES), 'id', adviserWork);
  await adviser.resume(rules);
  await adviser.think();
  return adviser;
}

async function miss(adviser) {
  await adviser.answer('miss');
  await adviser.think();
}

test('a double tap is one answer, or one Undo', async () => {
  let time = 0;
  const adviser = await open(SALVO);
  const counts = [];
  for (const button of ['miss', 'miss', 'undo']) {
    time += 2000;
    // A finger's second tap, and the second click of a slow double click.
    for (const [pause, detail] of [
      [0, 1],
      [250, 1],
      [480, 2],
    ]) {
      await adviser.press(button, { timeStamp: time + pause, detail });
      await adviser.think();
    }
    counts.push(adviser.notes.answers.length);
  }
  expect(counts).toEqual([1, 2, 1]);
});

test('Undo walks back through the volleys that were called, after a reload too', async () => {
  const backend = new MemoryBackend();
  const first = await open(SALVO, backend);
  const places = [];
  for (let shot = 0; shot < 5; shot++) {
    places.push([first.chosen, first.moment.outlook.advice]);
    await miss(first);
  }
  for (const place of places.reverse()) {
    await (await open(SALVO, backend)).undo();
    const reloaded = await open(SALVO, backend);
    expect([reloaded.chosen, reloaded.moment.outlook.advice]).toEqual(place);
  }
});

test('an answer out of order, or off the volley, is undone to its own cell and the same volley', async () => {
  const adviser = await open(SALVO);
  await miss(adviser);
  const { called } = adviser.notes;
  for (const cell of [called[1], targetingIn(adviser.notes).openCells.find((each) => !called.includes(each))]) {
    adviser.choose(cell);
    await miss(adviser);
    await adviser.undo();
    expect([adviser.chosen, adviser.notes.called]).toEqual([cell, called]);
  }
});

test('a cell taken back is the one awaited, and a volley under way stands', async () => {
  const backend = new MemoryBackend();
  const first = await open(PRESETS.salvo, backend);
  await first.report(answersOf('J1 miss'));
  await first.think();
  await miss(first);
  const { called } = first.notes;
  await first.takeBack('J1');
  const adviser = await open(PRESETS.salvo, backend);
  await adviser.answer('hit');
  await adviser.report([adviser.moment.question.choices[0]]);
  expect([adviser.notes.answers.at(-1).cell, adviser.notes.called]).toEqual(['J1', called]);
});

test('a report taken back leaves its volley aimed at', async () => {
  const adviser = await open(TOTALS);
  await adviser.report([{ cells: ['A1', 'B1', 'A2'], hits: 0, sunk: [] }]);
  await adviser.undo();
  await adviser.think();
  expect(adviser.aimed).toEqual(['A1', 'B1', 'A2']);
});

test('an inferred ship is told, and naming another leads to the slip', async () => {
  const adviser = await open(PRESETS['sea-battle']);
  await adviser.report(answersOf('A1 miss, C1 hit'));
  adviser.choose('B1');
  await adviser.answer('sunk');
  expect(adviser.moment.news).toMatchObject({ type: 'inferred', ship: 'Destroyer' });
  await adviser.correct(adviser.corrections[0]);
  await adviser.correct(adviser.corrections[0]);
  expect(adviser.notes.answers).toEqual(answersOf('A1 hit, C1 hit, B1 sunk Cruiser'));
});

test('slips are few, and ranked by the layouts that they leave', async () => {
  const adviser = await open(rulesWith([2], { width: 5, height: 5 }));
  const { cells } = targetingIn(adviser.notes).grid;
  const lattice = cells.filter((_, index) => index % 2 === 1).map((cell) => ({ cell, outcome: 'miss' }));
  await adviser.report(lattice.slice(0, -1));
  await adviser.report(lattice.slice(-1));
  expect(adviser.moment.news.conflict).toHaveLength(11);
  // A hit away from the rim leaves four layouts, and one on it three.
  expect(adviser.corrections.map(({ now }) => now)).toEqual(answersOf('C2 hit, B3 hit, D3 hit, C4 hit'));
  await adviser.correct(adviser.corrections[1]);
  expect(adviser.notes.answers).toEqual(
    lattice.map((told) => (told.cell === 'B3' ? { ...told, outcome: 'hit' } : told)),
  );
});

test('a miscounted volley is corrected in its place', async () => {
  const adviser = await open(TOTALS);
  const reports = [
    { cells: ['B1', 'A2', 'E5'], hits: 0, sunk: [] },
    { cells: ['A1'], hits: 1, sunk: [] },
  ];
  for (const report of reports) await adviser.report([report]);
  await adviser.correct(adviser.corrections[0]);
  expect(adviser.notes.answers).toEqual([{ ...reports[0], hits: 1 }, reports[1]]);
});

test('a fixed volley keeps its size', async () => {
  const adviser = await open(TOTALS);
  expect([await adviser.setVolley(2), adviser.notes.volley]).toEqual([false, 3]);
});

test('a name from a box with the same ships points to its preset', () => {
  expect(lookalikeShips(PRESETS.classic)).toEqual([{ ship: 'Patrol Boat', preset: 'boxed' }]);
  expect(lookalikeShips(PRESETS.standard)).toEqual([]);
});
