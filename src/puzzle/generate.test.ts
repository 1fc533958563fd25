import { expect, test } from 'vitest';
import { workThrough } from './deduction/hint.js';
import { DIFFICULTIES, MOST_CROSSED, totalSize } from './deduction/step.js';
import { generate, SIZES } from './generate.js';
import { solve } from './solve.js';

function difficultyOf(step) {
  const { rule, refutations = [] } = step;
  if (rule.code === 'refuted' || totalSize(step) > Math.min(refutations.length, MOST_CROSSED)) return 'expert';
  if (refutations.length > 0 || ['common', 'reach', 'one-spare'].includes(rule.code)) return 'hard';
  return rule.code === 'only-place' || rule.code === 'no-fit' ? 'medium' : 'easy';
}

test.each(DIFFICULTIES)(
  'a new %s puzzle, small or large, is unique, repeatable, and solved by hints of just that level',
  (level) => {
    for (const size of [SIZES[0], 10, SIZES.at(-1)]) {
      const puzzle = generate(size, level, 7);
      const { solutions, solution, proved } = solve(puzzle);
      const hardest = [...workThrough(puzzle, solution)].map((hint) =>
        hint.step ? DIFFICULTIES.indexOf(difficultyOf(hint.step)) : Infinity,
      );
      expect([solutions, proved, DIFFICULTIES[Math.max(...hardest)]]).toEqual([1, true, level]);
    }
    expect(generate(8, level, 'x')).toEqual(generate(8, level, 'x'));
  },
);
