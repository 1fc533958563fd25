import { expect, test } from 'vitest';
import { outlineOf } from './outline.js';

test.each([
  ['B2 C2 D2', '<- -- ->'],
  ['B2 B3 B4', '/\\ || \\/'],
  ['B2 C3 D4', '(\\ \\\\ \\)'],
  ['D2 C3 B4', '/) // (/'],
  ['A1 B1 C1 B2', '<─ ┬─ ─> └>'],
  ['A1 A2 A3 B3', '┌> ├> └─ ─>'],
])('%s is outlined as %s', (cells, frames) => {
  expect(outlineOf(cells.split(' ')).join(' ')).toBe(frames);
});
