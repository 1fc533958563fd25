import { expect, test } from 'vitest';
import { table, widthOf, wrap } from './layout.js';

test.each([
  ['plain · text’s', 14],
  ['\x1b[31mred\x1b[39m', 3],
  ['战舰', 4],
  ['🚢', 2],
  ['👩‍👩‍👧', 2],
  ['e\u0301', 1],
])('%j takes %i columns', (text, columns) => {
  expect(widthOf([text])).toBe(columns);
});

test('a line that fits is left as it is', () => {
  expect(wrap('  A  . .', 8)).toEqual(['  A  . .']);
});

test('words are kept whole', () => {
  expect(wrap('You sank a Cruiser', 10)).toEqual(['You sank a', 'Cruiser']);
});

test('Chinese wraps without spaces, and loses nothing', () => {
  expect(wrap('船'.repeat(100), 81)).toEqual([40, 40, 20].map((count) => '船'.repeat(count)));
});

test('a colour is closed at a break and opened again after it', () => {
  expect(wrap('\x1b[31mone two\x1b[39m', 4)).toEqual(['\x1b[31mone\x1b[39m', '\x1b[31mtwo\x1b[39m']);
});

test('a table lines up wide characters', () => {
  const rows = [
    ['战舰', '1'],
    ['a', '22'],
  ];
  expect(table(rows, [1])).toEqual(['战舰   1', 'a     22']);
});
