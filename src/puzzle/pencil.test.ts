import { expect, test } from 'vitest';
import { parsePuzzles } from './formats/parse-puzzles.js';
import { Pencil } from './pencil.js';
import { linesOf } from './puzzle.js';

const [{ puzzle }] = parsePuzzles('fleet 3 2 1\nrows 3 0 2 1\ncolumns 2 2 1 1\n....\n....\n<...\n....').value;
const marksOf = (text) => [...text.replaceAll(' ', '')].map((sign) => '.~#'.indexOf(sign));
const pencilWith = (text) => new Pencil(puzzle, marksOf(text));

test.each([
  ['###. .... #... ....', ['A1']],
  ['##.. .... ##.. ....', []],
  ['##~. .... ##~. ...#', ['A1', 'A3']],
  ['.... .... #..~ ..~#', ['D4']],
  ['###. ...# #... ....', []],
])('the marks %s close off the ships at %j', (text, places) => {
  expect(pencilWith(text).ships.map(({ at }) => at)).toEqual(places);
});

test('a stroke is undone whole, and a given cell never changes', () => {
  const pencil = new Pencil(puzzle);
  pencil.write(marksOf('~... .... .... ....'));
  pencil.write(marksOf('~... ~... ~... ....'), true);
  expect(pencil.marks).toEqual(marksOf('~... ~... #... ....'));
  pencil.undo();
  pencil.undo();
  expect(pencil.marks).toEqual(marksOf('.... .... #... ....'));
});

test('a line is filled only when its count settles it', () => {
  const pencil = pencilWith('...~ .... #... ....');
  expect(
    linesOf(puzzle)
      .slice(0, 3)
      .map((line) => pencil.fill(line)),
  ).toEqual([true, true, false]);
  expect(pencil.marks).toEqual(marksOf('###~ ~~~~ #... ....'));
});

test('the ship cells alone solve it', () => {
  const solution = marksOf('###~ ~~~~ ##~~ ~~~#');
  expect(pencilWith('###. .... ##.. ...#').solves(solution)).toBe(true);
  expect(pencilWith('###. .... ##.. ..##').solves(solution)).toBe(false);
});

test.each([
  ['###~ ~~~~ ##~~ ~~~#', true],
  ['###~ ~~~~ ##~~ ~~~~', false],
  ['###~ ~~~~ #~#~ ~#~~', false],
  ['###~ ~~~~ #~~# ~#~~', false],
])('whether %s is finished can be told without the solution', (text, finished) => {
  expect(pencilWith(text).finished).toBe(finished);
});

test('a hidden count settles nothing, breaks nothing and does not hold up the finish', () => {
  const hidden = { ...puzzle, rows: puzzle.rows.with(1, null) };
  const pencil = new Pencil(hidden, marksOf('.... .#.. #... ....'));
  const row = linesOf(hidden)[1];
  expect([pencil.fill(row), pencil.breaks(row)]).toEqual([false, false]);
  expect(new Pencil(hidden, marksOf('###~ ~~~~ ##~~ ~~~#')).finished).toBe(true);
});

test('a piece of unknown shape does not end a ship', () => {
  const vague = { ...puzzle, givens: puzzle.givens.with(15, '*') };
  expect(new Pencil(vague).ships).toEqual([]);
  expect(new Pencil(vague, marksOf('.... .... ...~ ..~.')).ships.map(({ at }) => at)).toEqual(['D4']);
});

test('what was undone can be redone, until another mark is made', () => {
  const pencil = new Pencil(puzzle);
  const [first, second] = [marksOf('#... .... #... ....'), marksOf('##.. .... #... ....')];
  pencil.write(first);
  pencil.write(second);
  pencil.undo();
  pencil.undo();
  pencil.redo();
  expect([pencil.marks, pencil.canUndo, pencil.canRedo]).toEqual([first, true, true]);
  pencil.write(marksOf('#..~ .... #... ....'));
  pencil.redo();
  expect([pencil.marks, pencil.canRedo]).toEqual([marksOf('#..~ .... #... ....'), false]);
});
