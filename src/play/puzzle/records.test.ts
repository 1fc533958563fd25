import { afterEach, expect, test, vi } from 'vitest';
import { inPages } from '../in-pages.js';
import { addDays, dayOf, isDay, monthStart, weeksAround } from './days.js';
import { bestOf, begunOn, streakOf } from './records.js';
import { readPlan, sheetPath } from './sheet-plan.js';
import { clockFace } from './stopwatch.js';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['America/New_York', '2027-03-14T04:59Z', '2027-03-13'],
  ['America/New_York', '2027-03-14T05:00Z', '2027-03-14'],
  // That day has 23 hours, and 7 November has 25.
  ['America/New_York', '2027-03-15T04:00Z', '2027-03-15'],
  ['America/New_York', '2027-11-08T04:59Z', '2027-11-07'],
  ['Pacific/Kiritimati', '2026-12-31T10:00Z', '2027-01-01'],
  ['Asia/Kathmandu', '2027-01-01T18:14Z', '2027-01-01'],
])('in %s, %s falls on %s', (zone, moment, day) => {
  vi.stubEnv('TZ', zone);
  expect(dayOf(Date.parse(moment))).toBe(day);
});

test('days and months follow one another across daylight saving, leap days and years', () => {
  vi.stubEnv('TZ', 'America/New_York');
  const next = ['2027-03-14', '2027-11-07', '2028-02-28', '2027-12-31'].map((day) => addDays(day, 1));
  expect(next).toEqual(['2027-03-15', '2027-11-08', '2028-02-29', '2028-01-01']);
  expect([monthStart('2027-03-31', -1), monthStart('2027-12-31', 1)]).toEqual(['2027-02-01', '2028-01-01']);
});

test('only a date of the calendar is a day', () => {
  expect(['2028-02-29', '2027-02-29', '2027-13-01', '2027-3-1', 'soon', ''].filter(isDay)).toEqual(['2028-02-29']);
});

test('a month is laid out in whole weeks, from the reader’s first weekday', () => {
  expect(weeksAround('2027-02-10', 1).map(([first]) => first.slice(5))).toEqual(['02-01', '02-08', '02-15', '02-22']);
  const fromSunday = weeksAround('2027-02-10', 7).flat();
  expect([fromSunday.length, fromSunday[0], fromSunday.at(-1)]).toEqual([35, '2027-01-31', '2027-03-06']);
});

const daily = (day, solvedOn = day) => ({ day, solvedOn, solved: true });

test('a streak lasts through today, and ends when a day is missed', () => {
  const begun = ['2027-02-25', '2027-02-27', '2027-02-28', '2027-03-01'].map((day) => daily(day));
  expect(['2027-03-01', '2027-03-02', '2027-03-03'].map((today) => streakOf(begun, today))).toEqual([3, 3, 0]);
});

test('a streak is not mended by a day solved late, a day only begun, or another puzzle', () => {
  for (const gap of [daily('2027-03-02', '2027-03-03'), { day: '2027-03-02' }, { solvedOn: '2027-03-02' }]) {
    expect(streakOf([daily('2027-03-01'), gap, daily('2027-03-03')], '2027-03-03')).toBe(1);
  }
});

test('a best time is among puzzles of one size and level', () => {
  const begun = [
    { size: '6×6', level: 'easy', time: 10 },
    { size: '8×8', level: 'hard', time: 20 },
    { size: '8×8', level: 'easy' },
    { size: '8×8', level: 'easy', time: 100 },
    { size: '8×8', level: 'easy', time: 90 },
    { size: '8×8', time: 5 },
  ];
  const times = ['easy', 'medium', 'hard', undefined].map((level) => bestOf(begun, '8×8', level)?.time);
  expect(times).toEqual([90, undefined, 20, undefined]);
});

test('of two puzzles for one day, the solved one counts', () => {
  const begun = [{ day: '2027-03-01', solved: false }, daily('2027-03-01')];
  expect([begunOn(begun, '2027-03-01'), begunOn(begun, '2027-03-02')]).toEqual([begun[1], undefined]);
});

test('a time shows hours only when it has some', () => {
  expect([0, 59_999, 245_000, 3_845_000].map(clockFace)).toEqual(['0:00', '0:59', '4:05', '1:04:05']);
});

test('a sheet’s address gives its plan back, and one past the limits gives none', () => {
  const plan = { count: 36, size: 15, level: 'hard', seed: 'a1' };
  expect(readPlan(sheetPath(plan).split('/').slice(2))).toEqual(plan);
  const bad = ['37/8/easy/a', '0/8/easy/a', '1.5/8/easy/a', '6/16/easy/a', '6/8/simple/a', '6/8/easy'];
  expect(bad.filter((path) => readPlan(path.split('/')))).toEqual([]);
  expect(inPages([1, 2, 3, 4, 5], 2)).toEqual([[1, 2], [3, 4], [5]]);
});
