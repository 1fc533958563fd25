import { expect, test } from 'vitest';
import { PRESETS } from '../game/rules.js';
import { spacingFor } from './lattice.js';

const { classic, shapes } = PRESETS;

test('a straight ship is hunted at its own length', () => {
  expect([2, 3, 4, 5].map((size) => spacingFor(classic, size))).toEqual([2, 3, 4, 5]);
});

test('a bent ship needs a closer lattice', () => {
  expect(spacingFor(shapes, 4)).toBe(3);
});

test('a diagonal ship slips along any lattice', () => {
  expect([2, 5].map((size) => spacingFor({ ...classic, diagonal: true }, size))).toEqual([1, 1]);
});
