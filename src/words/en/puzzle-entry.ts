export const puzzleEntry = {};
