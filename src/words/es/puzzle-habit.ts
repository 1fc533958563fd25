import type { puzzleHabit as english } from '../en/puzzle-habit.js';

export const puzzleHabit: typeof english = {};
