import { expect, test } from 'vitest';
import { answersOf, rulesWith } from '../../test/support/games.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { computeOdds } from '../knowledge/odds.js';
import { hintAfter, likeliestOf } from './hint.js';

const after = (answers) => new TargetingGrid(rulesWith([2]), answersOf(answers));

test('advice holds while the cells that are called keep to it', () => {
  const advice = { chosen: ['A1'], hints: [{ cell: 'A2' }, { cell: 'C3' }] };
  const next = (...called) => hintAfter(advice, called)?.cell;
  expect([next('A1'), next('A1', 'A2')]).toEqual(['A2', 'C3']);
  expect([next(), next('B1'), next('A1', 'B1')]).toEqual([undefined, undefined, undefined]);
});

test('there is a likeliest cell only while a ship is afloat', () => {
  const likeliest = (targeting) => likeliestOf(targeting.grid, computeOdds(targeting).value);
  expect(likeliest(after('A1 hit Destroyer')).cell).toBe('B1');
  expect(likeliest(after('A1 hit Destroyer, B1 sunk Destroyer'))).toBeUndefined();
});
