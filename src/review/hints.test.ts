import { expect, test } from 'vitest';
import { answersOf } from '../../test/support/games.js';
import { PRESETS } from '../game/rules.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { computeOdds } from '../knowledge/odds.js';
import { words } from '../words/en.js';
import { wordHint } from '../words/game.js';
import { hintsFor } from './hints.js';

function hints(rules, answers, count, chosen) {
  const known = new TargetingGrid(rules, answersOf(answers));
  return hintsFor(known, computeOdds(known).value, count, chosen);
}

test('a hint beside a wounded ship names the hit', () => {
  const [hint] = hints(PRESETS.classic, 'A1 hit Cruiser', 1);
  expect(wordHint(words, hint)).toMatch(
    /^Fire at (A[23]|[BC]1): its chance is 5\d%\. It follows up the ship hit at A1\.$/,
  );
});

test('a hint keeps away from the cells chosen, and says that a likelier cell is near them', () => {
  const found = hints(PRESETS.salvo, 'A1 miss', 5, ['E5', 'F6']);
  expect(found).toHaveLength(3);
  expect(['E6', 'F5']).not.toContain(found[0].cell);
  expect(found[0].reason).toEqual({ code: 'spread', likelier: expect.stringMatching(/E6|F5/) });
});

test('every hint of a game has its reason, and a cell that it calls likelier is so', () => {
  const known = new TargetingGrid(PRESETS.classic);
  const codes = new Set();
  for (let shot = 0; shot < 12; shot++) {
    const odds = computeOdds(known, 0.05).value;
    const [{ cell, chance, reason }] = hintsFor(known, odds, 1);
    const top = Math.max(...odds.chances);
    if (reason.code === 'likeliest') expect(top - chance).toBeLessThan(0.005);
    else expect(odds.chances[known.grid.indexOf(reason.likelier)]).toBe(top);
    codes.add(reason.code);
    known.record({ cell, outcome: 'miss' });
  }
  expect(codes.size).toBeGreaterThan(1);
});
