import { expect, test } from 'vitest';
import { rematchAfter, roundAfter, scoreAfter } from './score.js';

test.each([
  [0, [3, 5]],
  [1, [2, 6]],
  [null, [2, 5]],
])('from 2–5, winner %s makes it %j', (winner, score) => {
  expect(scoreAfter([2, 5], winner)).toEqual(score);
});

test('a rematch swaps who fires first, and is the next round', () => {
  const next = rematchAfter({ first: 0, winner: 0 }, [2, 5]);
  expect([next, roundAfter(next.earlierWins)]).toEqual([{ first: 1, earlierWins: [3, 5] }, 9]);
});
