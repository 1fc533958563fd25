import { expect, test } from 'vitest';
import { answersOf } from '../../test/support/games.js';
import { PRESETS } from '../game/rules.js';
import { scoreOf } from '../words/game.js';
import { outcomeFor, tallyOf } from './tally.js';

const shots = answersOf('A1 miss, B1 sunk Submarine, C1 hit Destroyer, D4 miss').map((shot) => ({ by: 0, ...shot }));

const game = { rules: PRESETS.standard, shots };

test('accuracy counts hits and sinkings, and starts at 0', () => {
  expect([tallyOf(game, 0), tallyOf(game, 1).accuracy]).toEqual([{ shots: 4, hits: 2, accuracy: 0.5 }, 0]);
});

test('the score and the outcome are from the viewer’s side', () => {
  expect([0, 1, null].map((you) => scoreOf({ you, score: [2, 1] }))).toEqual(['2–1', '1–2', '2–1']);
  expect([0, 1, null].map((you) => outcomeFor(you, { winner: 1, ending: 'sunk' }))).toEqual([
    'lost',
    'won',
    'finished',
  ]);
  expect([null, 'draw'].map((ending) => outcomeFor(0, { winner: null, ending }))).toEqual(['unfinished', 'drawn']);
  expect(scoreOf({ you: 0, score: [0.5, 1.5] })).toBe('½–1½');
});
