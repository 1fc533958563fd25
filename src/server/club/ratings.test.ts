import { expect, test } from 'vitest';
import { strengthAfter, UNRATED } from './ratings.js';

test('an upset moves a rating further than a likely win, and a newcomer’s further than a regular’s', () => {
  const regular = (rating) => ({ ...UNRATED, rating, deviation: 60 });
  const gain = (own, opponent) => strengthAfter(own, opponent, true).rating - own.rating;
  expect(gain(regular(1500), regular(1300))).toBeGreaterThan(0);
  expect(gain(regular(1500), regular(1700))).toBeGreaterThan(2 * gain(regular(1500), regular(1300)));
  expect(gain(UNRATED, regular(1500))).toBeGreaterThan(5 * gain(regular(1500), regular(1500)));
  expect(strengthAfter(UNRATED, UNRATED, false).deviation).toBeLessThan(UNRATED.deviation);
});
