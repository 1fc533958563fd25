import { expect, test } from 'vitest';
import { answersOf } from '../../test/support/games.js';
import { PRESETS } from './rules.js';
import { TargetingGrid } from './targeting-grid.js';

const after = (rules, shots) => new TargetingGrid(rules, answersOf(shots));
const marked = (targeting) => targeting.grid.cells.filter((cell) => targeting.isKnownEmpty(cell));

test('where ships keep apart, diagonals of a hit and the ring around a wreck are marked', () => {
  expect(marked(after(PRESETS['sea-battle'], 'B1 hit'))).toEqual(['A2', 'C2']);
  expect(marked(after(PRESETS['sea-battle'], 'B1 hit, A1 sunk Destroyer'))).toEqual(['C1', 'A2', 'B2', 'C2']);
  expect(marked(after(PRESETS.standard, 'B1 hit, A1 sunk Destroyer'))).toEqual([]);
});
