import { format } from './format.js';

export const puzzle = {
  puzzle: {
    title: 'Puzzle',
    daily: 'Daily puzzle',
    how: 'Find the fleet. Each count is the ship cells in its line, and ships never touch, even at corners.',
    keys: 'Arrows move. W is water, S ship, Delete clears, R and C fill the row or column, U undoes, H hints.',
    making: 'Getting the puzzle ready…',
    badLink: 'This link does not hold a puzzle with one solution.',
    size: 'Size',
    level: 'Level',
    levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
    another: 'New puzzle',
    share: 'Share this puzzle',
    pen: 'Mark with',
    water: 'Water',
    ship: 'Ship',
    apply: 'Mark it',
    restart: 'Start over',
    restartQuestion: 'Clear your marks and hints, and start this puzzle over?',
    unknown: 'unknown',
    marked: 'ship',
    given: (piece: string) => `${piece}, given`,
    pieces: {
      '~': 'water',
      o: 'one-cell ship',
      '<': 'left end',
      '>': 'right end',
      '^': 'top end',
      v: 'bottom end',
      m: 'middle',
      '*': 'ship of unknown shape',
    },
    count: (line: string, found: number, count: number) => `${line}: ${found} of ${count}`,
    unsettled: (line: string, lacking: number, open: number) =>
      `Not yet: ${line} needs ${lacking} of its ${open} open cells.`,
    overfull: (line: string, found: number, count: number) =>
      `Too many ship cells: ${line} has ${found}, and its count is ${count}.`,
    starved: (line: string, most: number, count: number) =>
      `Too much water: ${line} has room for ${most}, and its count is ${count}.`,
    toFind: (length: number) => `Length ${length}, to find`,
    found: (length: number) => `Length ${length}, found`,
    notRight: 'Every cell is marked, but something is wrong. A hint will show where.',
    solved: 'Solved!',
    hintsTaken: (count: number) =>
      count === 0 ? 'Without a hint.' : `With ${format.count(count, { one: 'hint', other: 'hints' })}.`,
  },
};
