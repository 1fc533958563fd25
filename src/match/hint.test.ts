import { expect, test } from 'vitest';
import { answersOf, rulesWith } from '../../test/support/games.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { computeOdds } from '../odds/odds.js';
import { hintOf } from './hint.js';

test('the hint is the likeliest cell not yet called, while a ship could be in one', () => {
  const targeting = new TargetingGrid(rulesWith([2]), answersOf('A1 hit Destroyer'));
  const odds = computeOdds(targeting).value;
  expect(hintOf(targeting, odds)).toEqual({ cell: 'B1', chance: 0.5, exact: true });
  expect(hintOf(targeting, odds, ['B1']).cell).toBe('A2');
  expect(hintOf(targeting, odds, ['B1', 'A2'])).toBeUndefined();
});
