import { expect, test } from 'vitest';
import { parsePuzzles } from './parse-puzzles.js';
import { makeText } from './text.js';

const read = (text) => parsePuzzles(text).value.map(({ puzzle }) => makeText(puzzle));

// Five columns and three rows. One run of blanks covers the last column's count and the first row's.
const BODY = '5/3/2.10h01' + '354g0' + '1g.h' + '2i6';
const ADDRESS = `https://puzz.link/p?battleship/${BODY}//c`;
const TEXT = 'fleet 3 2 2 1 1 1\nrows ? 0 1\ncolumns 2 ? 1 0 ?\n<m>.~\n^.*..\nv...o\n';

test.each([
  ADDRESS,
  `http://pzv.jp/p.html?battleship_edit/${BODY}//c/`,
  `https://pzprxs.vercel.app/p?type=player&battleship_play/${BODY}//c&from=chat`,
  `battleship/${BODY}//c`,
  `Try this (${ADDRESS}), or don't.`,
  `It is at ${ADDRESS}.`,
  ADDRESS.replace('//c', '/6/11g/11g/13s/11g/21o/12o'),
])('%s is read', (text) => expect(read(text)).toEqual([TEXT]));

test('fleets come from a preset or a list of shapes, and a board may have no clues', () => {
  const banks = ['/d', '/e', '3/51v/16vg/u1vvvvvv'];
  const entries = parsePuzzles(banks.map((bank) => `https://puzz.link/p?battleship/9/9//${bank}`).join('\n')).value;
  expect(entries.map(({ puzzle, lines }) => `${lines.fleet}: ${puzzle.fleet.join(' ')}`)).toEqual([
    '1: 4 3 3 2 2 2 1 1 1 1',
    '2: 5 4 4 3 3 3 2 2 2 2 1 1 1 1 1',
    '3: 30 6 5',
  ]);
});

test.each([
  ['/t', '4 xx./.xx xx/xx xxx/.x. xxx/x..'],
  ['3/22s/22e/22m', 'xx/x. xx/x. xx/x.'],
  // The last zero is left off, and a bit lies past the last cell.
  ['2/23f/337p', 'xx./.x./.xx xx./.xx'],
])('the bank %s is the fleet %s', (bank, fleet) => {
  expect(read(`battleship/9/9//${bank}`)[0].split('\n')[0]).toBe(`fleet ${fleet}`);
});

test('the pentominoes are twelve different ships of five cells', () => {
  const { fleet, shapes } = parsePuzzles('battleship/9/9///p').value[0].puzzle;
  expect([fleet, new Set(shapes).size]).toEqual([Array(12).fill(5), 12]);
});

test('the clues 7 to 10 are the corners', () => {
  expect(read('battleship/2/2/j789a/1/22u')).toEqual(['fleet xx/xx\nrows ? ?\ncolumns ? ?\n()\n[]\n']);
});

test('a count above 15 takes three characters', () => {
  expect(parsePuzzles('battleship/1/20/-11zz//c').value[0].puzzle.columns).toEqual([17]);
});

test('an address in a comment of the project’s format is only a comment', () => {
  expect(read(`# After ${ADDRESS}\nfleet 1\nrows 1\ncolumns 1`)).toEqual(['fleet 1\nrows 1\ncolumns 1\n']);
});

test.each([
  ['//c', '/2/11g/22i', 'bad-shape'],
  ['//c', '/1/22', 'bad-shape'],
  ['//c', '/1/66vvvvvvvg', 'bad-shape'],
  ['//c', '/1/22o', 'bad-address'],
  ['//c', '/1/22uu', 'bad-address'],
  ['2i6', '2ib', 'bad-address'],
  ['//c', '', 'bad-address'],
  ['//c', '//q', 'bad-address'],
  ['//c', '/3/11g/21o', 'bad-address'],
  ['//c', '/1/31k', 'bad-shape'],
  ['2i6', '2i', 'bad-address'],
  ['2i6', '2i66', 'bad-address'],
  ['5/3/', '5/', 'bad-address'],
  ['//c', '//z', 'bad-fleet'],
  ['5/3', '5/99999999999', 'bad-side'],
  ['battleship', 'nurikabe', 'other-genre'],
  ['battleship', 'battleship/v:', 'variant'],
])('with %s changed to %j it is refused as %s', (part, changed, code) => {
  expect(parsePuzzles(`${ADDRESS}\n${ADDRESS.replace(part, changed)}`).refusal).toMatchObject({ code, line: 2 });
});
