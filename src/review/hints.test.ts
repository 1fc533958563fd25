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
