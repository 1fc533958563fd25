import { expect, test } from 'vitest';
import { answersOf, rulesWith } from '../../test/support/games.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { computeOdds } from '../knowledge/odds.js';
import { hintOf, likeliestOf } from './hint.js';

const after = (answers) => new TargetingGrid(rulesWith([2]), answersOf(answers));

test('the hint is the first advised cell not yet called, however likely another is', () => {
  const targeting = after('A1 hit Destroyer');
  const hint = (called) => hintOf(targeting.grid, computeOdds(targeting).value, ['A2', 'C3'], called);
  expect(hint([])).toEqual({ cell: 'A2', chance: 0.5, exact: true });
  expect(hint(['A2'])).toEqual({ cell: 'C3', chance: 0, exact: true });
  expect(hint(['A2', 'C3'])).toBeUndefined();
});

test('there is a likeliest cell only while a ship is afloat', () => {
  const likeliest = (targeting) => likeliestOf(targeting.grid, computeOdds(targeting).value);
  expect(likeliest(after('A1 hit Destroyer')).cell).toBe('B1');
  expect(likeliest(after('A1 hit Destroyer, B1 sunk Destroyer'))).toBeUndefined();
});
