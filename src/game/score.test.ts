import { expect, test } from 'vitest';
import { scoreAfter } from './score.js';

test.each([
  [0, [3, 5]],
  [1, [2, 6]],
  [null, [2, 5]],
])('from 2–5, winner %s makes it %j', (winner, score) => {
  expect(scoreAfter([2, 5], winner)).toEqual(score);
});
