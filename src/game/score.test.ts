import { expect, test } from 'vitest';
import { rematchAfter, roundAfter, scoreAfter } from './score.js';

test.each([
  [0, 'sunk', [3, 5]],
  [1, 'resigned', [2, 6]],
  [null, 'draw', [2.5, 5.5]],
  [null, null, [2, 5]],
])('from 2–5, winner %s and ending %s make it %j', (winner, ending, score) => {
  expect(scoreAfter([2, 5], { winner, ending })).toEqual(score);
});

test('a rematch swaps who fires first, and is the next round', () => {
  const next = rematchAfter({ first: 0, winner: 0, ending: 'sunk' }, [2, 5]);
  expect([next, roundAfter(next.earlierWins)]).toEqual([{ first: 1, earlierWins: [3, 5] }, 9]);
});
