import { expect, test } from 'vitest';
import { columnOf, makeCell, parseCell, rowOf } from './cell.js';

test.each(['D4', 'd4', 'D 4', '4D', ' 4 d ', 'D-4', 'd,04', 'Ｄ４'])('reads %j', (text) => {
  expect(parseCell(text)).toBe('D4');
});

test.each(['', 'D', '4', 'DD4', 'D4D', 'D4.5', 'Ж4'])('%j is no cell', (text) => {
  expect(parseCell(text)).toBeUndefined();
});

test('the letter is the column', () => {
  expect([makeCell(1, 9), columnOf('B10'), rowOf('B10')]).toEqual(['B10', 1, 9]);
});
