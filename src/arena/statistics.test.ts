import { expect, test } from 'vitest';
import { estimate, standings } from './statistics.js';

test('without matches, the margin is 1.96 standard errors of the games', () => {
  const samples = [2, 4, 6].map((value, step) => ({ game: step + 1, value }));
  expect(estimate(samples)).toEqual({ mean: 4, margin: expect.closeTo((1.96 * 2) / Math.sqrt(3)) });
});

test('in matches, later games are set apart and the margin is that of the matches’ means', () => {
  const scorecards = [50, 18, 22, 60, 29, 31].map((shots) => ({ shots, won: true, times: [] }));
  const [{ later }] = standings(['a'], [scorecards], { first: 1, games: 6, match: 3 }, false);
  expect(later.shots).toEqual({ mean: 25, margin: expect.closeTo(1.96 * 5) });
});

test('a salvo is also measured in turns', () => {
  const results = [10, 12].map((turns) => [{ shots: 47, turns, won: true, times: [] }]);
  const [, second] = standings(['a', 'b'], results, { first: 1, games: 1 }, false, true);
  expect(second).toMatchObject({ difference: { mean: 0 }, turns: { mean: 12 }, turnsDifference: { mean: 2 } });
});
