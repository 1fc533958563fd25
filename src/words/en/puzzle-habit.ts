export const puzzleHabit = {};
