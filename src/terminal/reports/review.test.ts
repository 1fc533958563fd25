import { expect, test } from 'vitest';
import { playOut, rulesWith } from '../../../test/support/games.js';
import { judgeShots } from '../../review/judge.js';
import { choosePalette } from '../render/palette.js';
import { verdictLines } from './review.js';

test('a review that stops early says where, and sums nothing up', () => {
  const view = playOut(rulesWith([2], { width: 5, height: 5 }), 1).view(null);
  const judged = [...judgeShots(view)];
  const report = (some) => verdictLines(view, some, ['A', 'B'], null, choosePalette({}, false)).join('\n');
  expect(report(judged)).toContain('accuracy');
  expect(report(judged.slice(0, 2))).toMatch(/^The review stopped at shot 3 of \d+[^\n]*$/);
});
