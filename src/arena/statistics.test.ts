import { expect, test } from 'vitest';
import { estimate, estimateShare, standings } from './statistics.js';

test('without matches, the margin is Student’s for the games', () => {
  const samples = [2, 4, 6].map((value, step) => ({ game: step + 1, value }));
  expect(estimate(samples)).toEqual({ mean: 4, margin: expect.closeTo((4.303 * 2) / Math.sqrt(3)) });
});

test('in matches, later games are set apart and the margin is that of the matches’ means', () => {
  const scorecards = [50, 18, 22, 60, 29, 31].map((shots) => ({ shots, won: true, times: [] }));
  const [{ later }] = standings(['a'], [scorecards], { first: 1, games: 6, match: 3 }, false);
  expect(later.shots).toEqual({ mean: 25, margin: expect.closeTo(12.706 * 5) });
});

test('a salvo is also measured in turns', () => {
  const results = [10, 12].map((turns) => [{ shots: 47, turns, won: true, times: [] }]);
  const [, second] = standings(['a', 'b'], results, { first: 1, games: 1 }, false, true);
  expect(second).toMatchObject({ difference: { mean: 0 }, turns: { mean: 12 }, turnsDifference: { mean: 2 } });
});

const games = (values) => [...values].map((value, step) => ({ game: step + 1, value: Number(value) }));
const near = (value) => expect.closeTo(value, 4);

test.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
  [10, 10, 0.7225, 1],
])('%i wins of %i have Wilson’s interval', (won, played, low, high) => {
  const mean = won / played;
  const margin = near(Math.max(mean - low, high - mean));
  const share = estimateShare(games('1'.repeat(won).padEnd(played, '0')));
  expect(share).toEqual({ mean, low: near(low), high: near(high), margin });
});

test.each([
  ['111000111000', '1010'],
  ['111111111111', '1111'],
])('matches of three that go %s are as sure as the games %s', (inMatches, alone) => {
  expect(estimateShare(games(inMatches), 3).low).toEqual(near(estimateShare(games(alone)).low));
});

test('the figures of a run that was stopped are of the games played', () => {
  const played = (shots) =>
    Object.assign([], ...Object.entries(shots).map(([step, shots]) => ({ [step]: { shots, times: [] } })));
  const results = [played({ 0: 40, 3: 50 }), played({ 0: 44, 1: 60 }), []];
  expect(standings(['a', 'b', 'c'], results, { first: 1, games: 9 }, false)).toMatchObject([
    { games: [40, 50], shots: { mean: 45 } },
    { games: [44, 60], difference: { mean: 4 } },
  ]);
});
