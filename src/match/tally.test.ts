import { expect, test } from 'vitest';
import { answersOf, rulesWith } from '../../test/support/games.js';
import { outcomeFor, rosterOf, scoreOf, tallyOf } from './tally.js';

const shots = answersOf('A1 miss, B1 sunk Submarine, C1 hit Destroyer, D4 miss').map((shot) => ({ by: 0, ...shot }));

test('accuracy counts hits and sinkings, and starts at 0', () => {
  expect([tallyOf(shots), tallyOf([]).accuracy]).toEqual([{ shots: 4, hits: 2, accuracy: 0.5 }, 0]);
});

test('one of several namesakes is struck off the roster', () => {
  const view = { rules: rulesWith([2, 1, 1]), shots };
  expect(rosterOf(view, 0).map(({ sunk }) => sunk)).toEqual([false, false, true]);
  expect(rosterOf(view, 1).some(({ sunk }) => sunk)).toBe(false);
});

test('the score and the outcome are from the viewer’s side', () => {
  expect([0, 1, null].map((you) => scoreOf({ you, score: [2, 1] }))).toEqual(['2–1', '1–2', '2–1']);
  expect([0, 1, null].map((you) => outcomeFor(you, 1))).toEqual(['lost', 'won', 'finished']);
  expect(outcomeFor(0, null)).toBe('unfinished');
});
