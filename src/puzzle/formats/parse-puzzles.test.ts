import { describe, expect, test } from 'vitest';
import { generate } from '../generate.js';
import { parsePuzzles } from './parse-puzzles.js';
import { makeText } from './text.js';

test('a puzzle that is written is read back', () => {
  const puzzle = generate(6, 'easy', 7);
  expect(parsePuzzles(makeText(puzzle)).value[0].puzzle).toEqual(puzzle);
});

test('a count may be hidden, and a piece of unknown shape', () => {
  const text = 'fleet 2 1\nrows ? 0 1\ncolumns 1 ? 0 1\n*...\n....\n....\n';
  const { puzzle } = parsePuzzles(text).value[0];
  expect([puzzle.rows, puzzle.columns, puzzle.givens[0]]).toEqual([[null, 0, 1], [1, null, 0, 1], '*']);
  expect(makeText(puzzle)).toBe(text);
  expect(parsePuzzles(text.replace('fleet 2', 'fleet ?')).refusal).toMatchObject({ code: 'bad-fleet', line: 1 });
});

describe('reading', () => {
  const TEXT = 'fleet 2 1\nrows 2 0 1\ncolumns 1 1 0 1\n<...\n....\n..~o\n';
  const PROLOG = '% a comment\nproblem(7,\n [1:1, 2:1],\n [2,0,1],\n [1,1,0,1],\n [l@[1,1], w@[3,3], c@[3,4]]).\n';
  const { puzzle } = parsePuzzles(TEXT).value[0];

  test.each([
    PROLOG,
    `Monday's puzzle\n\n${TEXT.toUpperCase().replaceAll('\n', '\r\n')}`,
    'Cols: 1,1,0,1\nRows:\t2;0;1;;\nFleet: 1, 2 # ships\n< . . .\n….\n"..~o"',
  ])('%j is the same puzzle', (text) => {
    expect(parsePuzzles(text).value).toMatchObject([{ puzzle }]);
  });

  test('a file may hold several, with or without ids', () => {
    expect(parsePuzzles(`${TEXT}\nid second\n${TEXT}${TEXT}`).value.map(({ id }) => id)).toEqual([
      undefined,
      'second',
      undefined,
    ]);
  });

  test.each([
    ['', 'no-puzzle', 1],
    [TEXT.replace('rows 2', 'rows two'), 'bad-number', 2],
    [TEXT.replace('rows', 'rws'), 'unknown-line', 2],
    [TEXT.replace('fleet 2 1\n', ''), 'missing', 1],
    [TEXT.replace('fleet 2', 'fleet 0'), 'bad-fleet', 1],
    [TEXT.replace('....', '.x..'), 'bad-sign', 5],
    [TEXT.replace('....', '...'), 'row-length', 5],
    [TEXT.replace('....\n', ''), 'row-count', 5],
    [`fleet 1\nrows 1\ncolumns ${'0 '.repeat(31)}`, 'bad-side', 3],
    [PROLOG.replace('[3,4]', '[3,5]'), 'bad-hint', 6],
    [PROLOG.replace('[2,0,1]', '[2,x,1]'), 'bad-number', 4],
    [PROLOG + PROLOG.slice(0, -5), 'bad-fact', 8],
  ])('%j is refused as %s on line %i', (text, code, line) => {
    expect(parsePuzzles(text).refusal).toMatchObject({ code, line });
  });
});
