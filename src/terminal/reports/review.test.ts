import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { playOut, rulesWith } from '../../../test/support/games.js';
import { recordOf } from '../../../test/support/reviewed.js';
import { PRESETS } from '../../game/rules.js';
import { judgeShots } from '../../review/judge.js';
import { widthOf } from '../render/layout.js';
import { choosePalette } from '../render/palette.js';
import { drawLesson, verdictLines } from './review.js';

test('a review that stops early says where, and sums nothing up', () => {
  const view = playOut(rulesWith([2], { width: 5, height: 5 }), 1).view(null);
  const judged = [...judgeShots(view)];
  const report = (some) => verdictLines(view, some, ['A', 'B'], null, choosePalette({}, false)).join('\n');
  expect(report(judged)).toContain('accuracy');
  expect(report(judged.slice(0, 2))).toMatch(/^The review stopped at shot 3 of \d+[^\n]*$/);
});

function lessonOf(rules, color = false) {
  const record = recordOf(rules, ['A1', 'J2', 'B1']);
  const fault = { better: 'A2', because: ['A1'] };
  const shot = { by: 0, cell: 'J2', turnStart: 2, volley: ['J2'], fault };
  return drawLesson(record, shot, choosePalette({ color }), false);
}

test('a lesson is drawn as its shooter knew it, with the shot, the better cell and the cause', () => {
  const [, first, second] = lessonOf(PRESETS.classic);
  expect(first).toMatch(/^ +1\{X\}( = ){9} +> < A2/);
  expect(second).toMatch(/^ +2>=<( = ){8}\[=\] +\{ \} A1/);
  expect(stripVTControlCharacters(lessonOf(PRESETS.classic, true)[1])).toContain('1{x}');
});

test.each([10, 11, 24, 25, 26])('a lesson on a board of %i columns fits 80', (width) => {
  expect(widthOf(lessonOf({ ...PRESETS.classic, width }))).toBeLessThanOrEqual(80);
});
