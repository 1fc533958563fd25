import { expect, test } from 'vitest';
import { DAY } from '../limits.js';
import { deviationAt, newcomer, ratingAfter } from './ratings.js';

const NOW = 1.8e12;
const YEAR = 365 * DAY;
const [LOSS, DRAW, WIN] = [0, 1, 2];
const fresh = (name) => newcomer(name, 'classic');
const regular = (rating) => ({ ...fresh('regular'), rating, deviation: 60, played: NOW });
const gain = (own, opponent, result = WIN, at = NOW) => ratingAfter(own, opponent, result, at).rating - own.rating;
/** Each letter is a game against the opponent of that name. */
const after = (own, opponents, at = NOW) =>
  [...opponents].reduce((row, name) => ratingAfter(row, fresh(name), WIN, at), own);

test('an upset moves a rating further than a likely win, and a newcomer’s further than a regular’s', () => {
  expect(gain(regular(1500), regular(1300))).toBeGreaterThan(0);
  expect(gain(regular(1500), regular(1700))).toBeGreaterThan(2 * gain(regular(1500), regular(1300)));
  expect(gain(fresh('a'), regular(1500))).toBeGreaterThan(5 * gain(regular(1500), regular(1500)));
  expect(ratingAfter(fresh('a'), fresh('b'), LOSS, NOW).deviation).toBeLessThan(fresh('a').deviation);
});

test('a draw counts half', () => {
  const [loss, draw, win] = [LOSS, DRAW, WIN].map((result) => gain(regular(1500), regular(1700), result));
  expect(draw).toBeCloseTo((loss + win) / 2, 1);
});

test('a rating is established by ten games against three opponents', () => {
  const histories = ['abcabcabc', 'abcabcabca', 'abababababab', 'ababababababc'];
  expect(histories.map((games) => after(fresh('own'), games).established)).toEqual([0, 1, 0, 1]);
});

test('a deviation grows with absence, up to a newcomer’s, and the next game then counts for more', () => {
  const deviations = [0, 1, 50].map((years) => Math.round(deviationAt(regular(1500), NOW + years * YEAR)));
  expect(deviations).toEqual([60, 166, 350]);
  expect(gain(regular(1500), fresh('a'), WIN, NOW + YEAR)).toBeGreaterThan(4 * gain(regular(1500), fresh('a')));
});

test('after a year away it takes five games to be established again', () => {
  const own = after(fresh('own'), 'abcabcabca');
  expect(['a', 'aaaa', 'aaaaa'].map((games) => after(own, games, NOW + YEAR).established)).toEqual([0, 0, 1]);
});
