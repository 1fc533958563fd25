import { expect, test } from 'vitest';
import { workThrough } from './deduction/hint.js';
import { DIFFICULTIES, difficultyOf } from './deduction/step.js';
import { generate, SIZES } from './generate.js';
import { solve } from './solve.js';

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
