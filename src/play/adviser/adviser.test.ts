import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answersOf, rulesWith } from '../../../test/support/games.js';
import { PRESETS, rulesKey } from '../../game/rules.js';
import { advise } from '../../review/advice.js';
import { MemoryBackend } from '../../storage/memory-backend.js';
import { NOTES, NOTES_BY_RULES, notesSchema } from '../../storage/notes.js';
import { Store } from '../../storage/store.js';
import { Adviser } from './adviser.js';
import { choicesFor, freshNotes, isFinished, targetingIn } from './notes.js';
import { withHits, withShip } from './totals.js';
import { adviserWork as work } from './work.js';

const notesOf = (answers, rules = PRESETS.classic) => ({ ...freshNotes(rules), answers: answersOf(answers) });
const cellsOf = (answers) => answers.map(({ cell }) => cell).join(' ');

test.each([
  ['J9 miss, A2 miss, E5 hit, B1 miss, H2 miss', 'A1 hit', 'A2 B1'],
  ['C3 miss, A1 hit Destroyer, H8 miss', 'E5 hit Destroyer', 'A1'],
  ['H8 miss, A1 miss, C7 hit', 'B1 sunk Destroyer', 'A1'],
  ['A1 hit, B1 sunk Destroyer, J9 miss, E5 hit', 'E6 sunk Destroyer', 'B1'],
  ['A1 hit, B1 hit, C1 sunk Cruiser, J9 miss, E5 miss', 'A2 sunk Destroyer', 'C1'],
  ['A1 miss, C3 hit', 'H8 sunk Carrier', ''],
])('after %s, %s contradicts just "%s"', (earlier, answer, conflict) => {
  const { refusal } = work.report(notesOf(earlier), [], answersOf(answer));
  expect(cellsOf(refusal.conflict)).toBe(conflict);
});

test('a report is refused at its first untrue answer', () => {
  const { refusal } = work.report(notesOf('A2 miss'), [], answersOf('B1 miss, A1 hit, J9 miss'));
  expect([refusal.refused.cell, cellsOf(refusal.conflict)]).toEqual(['A1', 'A2 B1']);
});

test('taking back a hit takes the sinking that needed it, and nothing else', () => {
  const { notes, taken } = work.takeBack(notesOf('A1 hit, J9 miss, B1 sunk Destroyer, E5 hit'), 'A1');
  expect([cellsOf(taken), cellsOf(notes.answers)]).toEqual(['A1 B1', 'J9 E5']);
});

test('a ship is asked for only where the rules name it and several fit', () => {
  const ships = (reveal, outcome) =>
    choicesFor(targetingIn(notesOf('A1 hit', rulesWith([3, 2], { reveal }))), 'B1', outcome).map(({ ship }) => ship);
  expect(ships('sunk', 'hit')).toEqual([undefined]);
  expect(ships('sunk', 'sunk')).toEqual(['Destroyer']);
  expect(ships('hit', 'hit')).toHaveLength(2);
});

test('stored notes must follow their rules', () => {
  const sound = notesOf('A1 hit, B1 sunk Destroyer');
  expect(notesSchema.parse(sound)).toEqual(sound);
  const answers = ['K1 miss', 'A1 miss, A1 hit', 'A1 sunk', 'A1 hit Raft'].map((text) => ({
    answers: answersOf(text),
  }));
  for (const damage of [...answers, { volley: 2 }, { called: ['A1'] }]) {
    expect(notesSchema.safeParse({ ...sound, ...damage }).success).toBe(false);
  }
});

const SAMPLE = JSON.parse(readFileSync('test/samples/assist-v1.json', 'utf8'));

test('version 1 opens as the terminal and the page kept it, and is written as the terminal did', () => {
  const kept = NOTES_BY_RULES.parse(SAMPLE, 'classic').value;
  expect(SAMPLE).toMatchObject(kept.notes);
  expect(NOTES.stored(kept)).toEqual({ ...SAMPLE, played: 0 });
  expect(NOTES_BY_RULES.parse(SAMPLE, rulesKey(PRESETS.salvo)).refusal).toBe('damaged');
  expect(NOTES.parse({ ...SAMPLE, version: 3 }, 'any').refusal).toBe('newer');
});

async function open(rules = PRESETS.classic, backend = new MemoryBackend(), thinker = work) {
  const adviser = new Adviser(new Store(backend).of(NOTES), 'id', thinker);
  await adviser.resume(rules);
  return adviser;
}

test('a tapped cell is answered, its ship is asked for, and the advice follows', async () => {
  const adviser = await open();
  await adviser.answer('miss');
  expect(adviser.notes.answers).toEqual([]);
  adviser.choose('A1');
  await adviser.answer('hit');
  const { choices } = adviser.moment.question;
  expect(choices.map(({ ship }) => ship)).toEqual([...PRESETS.classic.fleet.map(({ name }) => name), undefined]);
  await adviser.report([choices[4], ...answersOf('A2 miss')]);
  expect([adviser.chosen, adviser.moment.question]).toEqual([undefined, undefined]);
  await adviser.think();
  await adviser.answer('sunk');
  expect(adviser.moment.news).toEqual({ type: 'inferred', answers: answersOf('B1 sunk Destroyer'), ship: 'Destroyer' });
  await adviser.undo();
  expect(adviser.moment.news).toEqual({ type: 'tookBack', answers: answersOf('B1 sunk Destroyer') });
  expect(cellsOf(adviser.notes.answers)).toBe('A1 A2');
});

test('version 2 opens with its reports, and is written as it was', () => {
  const sample = JSON.parse(readFileSync('test/samples/assist-v2.json', 'utf8'));
  const kept = NOTES.parse(sample, 'any').value;
  expect(targetingIn(kept.notes).enemyAfloat.map(({ name }) => name)).toEqual(['Cruiser']);
  expect(NOTES.stored(kept)).toEqual(sample);
});

const TOTALS = rulesWith([3, 2], { turns: 'salvo', answers: 'total', reveal: 'sunk', volley: 3 });

test('totals are entered for the cells tapped, and taken back as one', async () => {
  const adviser = await open(TOTALS);
  await adviser.think();
  for (const cell of ['A1', 'B1', 'A2']) adviser.choose(cell);
  expect(adviser.drafted).toBeUndefined();
  adviser.enterTotals(withShip(withHits(adviser.totals, 2), 'sunk', 'Destroyer', 1));
  await adviser.reportTotals();
  const report = { cells: ['A1', 'B1', 'A2'], hits: 2, sunk: ['Destroyer'] };
  expect(adviser.notes.answers).toEqual([report]);
  adviser.choose('B1');
  expect(adviser.recalled).toEqual(report);
  await adviser.undo();
  expect(adviser.notes.answers).toEqual([]);
});

test('a report is refused with just the reports that rule it out', () => {
  const none = (...cells) => ({ cells, hits: 0, sunk: [] });
  const answers = [none('E5', 'D5', 'C5'), none('B1', 'A2', 'E1'), { cells: ['E3', 'E4'], hits: 1, sunk: [] }];
  const { refusal } = work.report({ ...freshNotes(TOTALS), answers }, [], [{ cells: ['A1', 'C3'], hits: 2, sunk: [] }]);
  expect(refusal.conflict).toEqual([answers[1]]);
});

test('where no sinking is told, the last hit ends the game', () => {
  const rules = rulesWith([2], { reveal: 'never' });
  expect(['A1 hit', 'A1 hit, B1 hit'].map((told) => isFinished(notesOf(told, rules)))).toEqual([false, true]);
});

test('a salvo answered between its shots is advised one shot at a time', () => {
  expect(work.outlook(freshNotes({ ...TOTALS, answers: 'between' })).advice).toHaveLength(1);
});

test('a contradiction is told and not noted, until another cell is tapped', async () => {
  const adviser = await open();
  await adviser.report(answersOf('A2 miss, B1 miss'));
  await adviser.report(answersOf('A1 hit'));
  expect([adviser.moment.news.type, cellsOf(adviser.notes.answers)]).toEqual(['refused', 'A2 B1']);
  adviser.choose('C3');
  expect(adviser.moment.news).toBeUndefined();
});

test('an advised volley stands until it is reported, left, or resized', async () => {
  const adviser = await open(rulesWith([3, 2, 2], { turns: 'salvo' }));
  const { advice } = await adviser.think();
  expect(advice).toEqual(advise(targetingIn(adviser.notes), 3));
  await adviser.report([{ cell: advice[1], outcome: 'miss' }]);
  expect((await adviser.think()).advice).toEqual([advice[0], advice[2]]);
  expect([await adviser.setVolley(0), await adviser.setVolley(4)]).toEqual([false, false]);
  await adviser.setVolley(2);
  expect(adviser.notes.called).toEqual([]);
  const pair = (await adviser.think()).advice;
  await adviser.answer('miss');
  expect(adviser.notes.called).toEqual([pair[1]]);
  await adviser.report([
    { cell: targetingIn(adviser.notes).openCells.find((cell) => cell !== pair[1]), outcome: 'miss' },
  ]);
  expect(adviser.notes.called).toEqual([]);
});

test('a game is resumed with its labels, a finished one leaves only them, and a discarded one nothing', async () => {
  const [rules, backend] = [rulesWith([2]), new MemoryBackend()];
  const first = await open(rules, backend);
  await first.resume(rules, true);
  await first.report(answersOf('A1 hit'));
  const second = await open(rules, backend);
  expect(second.notes).toMatchObject({ answers: answersOf('A1 hit'), letterRows: true });
  await second.report(answersOf('B1 sunk Destroyer'));
  const third = await open(rules, backend);
  expect(third.notes).toEqual(freshNotes(rules, true));
  await third.discard();
  expect([third.begun, await backend.readAll(NOTES.kind)]).toEqual([false, []]);
});

test('an entry is dropped while another is weighed, or if another tab moved on meanwhile', async () => {
  const backend = new MemoryBackend();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const slow = await open(PRESETS.classic, backend, {
    ...work,
    report: (...given) => held.then(() => work.report(...given)),
  });
  const stop = slow.keepThinking();
  const pending = slow.report(answersOf('A1 miss'));
  await slow.report(answersOf('A2 miss'));
  await (await open(PRESETS.classic, backend)).report(answersOf('E5 hit'));
  await expect.poll(() => slow.chosen).toMatch(/^(E[46]|[DF]5)$/);
  release();
  await pending;
  stop();
  expect(cellsOf(slow.notes.answers)).toBe('E5');
});

test('the advice comes with its reason', () => {
  const { advice, hint } = work.outlook(notesOf('A1 hit', rulesWith([2])));
  expect(hint).toMatchObject({ cell: advice[0], reason: { code: 'follows-up', hits: ['A1'] } });
});
