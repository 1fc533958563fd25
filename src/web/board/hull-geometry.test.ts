import { expect, test } from 'vitest';
import { outlineOf, pointsOf, stepOf } from './hull-geometry.js';

const points = (cells) => pointsOf(cells.split(' '));

test('cells in a line have a step, in whatever order they come, and a bent ship has none', () => {
  const steps = ['C3', 'B1 A1', 'A2 A1', 'A1 B2 C3', 'A3 B2 C1', 'A1 A2 B2'].map((cells) => stepOf(points(cells)));
  expect(steps.map(String)).toEqual(['1,0', '1,0', '0,1', '1,1', '-1,1', 'undefined']);
});

test.each([
  ['A1 A2 A3 B3', 1],
  ['A1 B1 C1 B2 C2 D2', 1],
  ['A1 B1 C1 A2 C2 A3 B3 C3', 2],
])('the outline of %s stays within its own cells, in %i closed pieces', (cells, pieces) => {
  const outline = outlineOf(points(cells));
  const passed = [...outline.matchAll(/([\d.]+),([\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
  const isInside = ([x, y]) =>
    points(cells).some(([column, row]) => Math.abs(x - column * 10 - 5) <= 5 && Math.abs(y - row * 10 - 5) <= 5);
  expect(passed.filter((point) => !isInside(point))).toEqual([]);
  expect(outline.match(/M[^M]+z/g)).toHaveLength(pieces);
});
