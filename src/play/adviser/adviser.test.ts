import { expect, test } from 'vitest';
import { answersOf, rulesWith } from '../../../test/support/games.js';
import { PRESETS } from '../../game/rules.js';
import { counsel } from '../../review/counsel.js';
import { Adviser } from './adviser.js';
import { choicesFor } from './choices.js';
import { readLabelled } from './labels.js';
import { freshNotes, notesSchema, targetingIn, withVolley } from './notes.js';

const adviser = new Adviser(counsel);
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
  const { refusal } = adviser.report(notesOf(earlier), [], answersOf(answer));
  expect(cellsOf(refusal.conflict)).toBe(conflict);
});

test('a report is refused at its first untrue answer', () => {
  const { refusal } = adviser.report(notesOf('A2 miss'), [], answersOf('B1 miss, A1 hit, J9 miss'));
  expect([refusal.refused.cell, cellsOf(refusal.conflict)]).toEqual(['A1', 'A2 B1']);
});

test('taking back a hit takes the sinking that needed it, and nothing else', () => {
  const { notes, taken } = adviser.takeBack(notesOf('A1 hit, J9 miss, B1 sunk Destroyer, E5 hit'), 'A1');
  expect([cellsOf(taken), cellsOf(notes.answers)]).toEqual(['A1 B1', 'J9 E5']);
});

test('an advised volley stands until it is reported, left, or resized', () => {
  const fresh = freshNotes(rulesWith([3, 2, 2], { turns: 'salvo' }));
  const { advice } = adviser.outlook(fresh);
  expect(advice).toEqual(counsel.advise(targetingIn(fresh), 3));
  const missing = (cell) => adviser.report(fresh, advice, [{ cell, outcome: 'miss' }]).value;
  expect(adviser.outlook(missing(advice[1])).advice).toEqual([advice[0], advice[2]]);
  expect(missing(targetingIn(fresh).openCells.find((cell) => !advice.includes(cell))).called).toEqual([]);
  expect(adviser.outlook(withVolley(missing(advice[1]), 1)).advice).toHaveLength(1);
});

test('a ship is asked for only where the rules name it and several fit', () => {
  const ships = (reveal, outcome) =>
    choicesFor(targetingIn(notesOf('A1 hit', rulesWith([3, 2], { reveal }))), 'B1', outcome).map(({ ship }) => ship);
  expect(ships('sunk', 'hit')).toEqual([undefined]);
  expect(ships('sunk', 'sunk')).toEqual(['Destroyer']);
  expect(ships('hit', 'hit')).toHaveLength(2);
});

test('with lettered rows, cells are read and refused by their labels', () => {
  const notes = freshNotes({ ...rulesWith([2]), width: 8, height: 5 }, true);
  expect(cellsOf(readLabelled(notes, 'miss, B8 hit', 'C1').value)).toBe('C1 H2');
  expect(readLabelled(notes, 'F1 miss').refusal).toEqual({ code: 'off-grid', cell: 'F1' });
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
