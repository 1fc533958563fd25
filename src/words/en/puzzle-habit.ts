import { format } from './format.js';

export const puzzleHabit = {
  habit: {
    showTimer: 'Show the timer',
    hideTimer: 'Hide the timer',
    newBest: 'Your best time!',
    bestTimes: 'Best times',
    bestRule: 'Only a first solving without hints counts.',
    streak: (days: number) => `Streak: ${format.count(days, { one: 'day', other: 'days' })}`,
    streakRule: 'A streak counts puzzles solved on their own day.',
    earlier: 'Previous month',
    later: 'Next month',
    print: 'Print',
    sheet: 'Sheet for a class',
    sheetNote: 'Solutions are on pages of their own. This page’s address makes the same sheet again.',
    number: 'Puzzles',
    others: 'Other puzzles',
    solutions: 'Solutions',
    badSheet: (most: number, smallest: string, largest: string) =>
      `A sheet holds 1 to ${most} puzzles, from ${smallest} to ${largest}.`,
    tooWide: (most: number) => `The page shows puzzles of up to ${most} columns.`,
    unopened: {
      none: 'This link’s puzzle has no solution.',
      several: 'This link’s puzzle has more than one solution.',
      unproved: 'This link’s puzzle takes too long to check.',
      day: 'There is no puzzle for that day yet.',
    },
    lesson: 'How to play',
    offer: 'New here? Learn in a minute',
    stray: 'Not that one yet.',
    steps: {
      count:
        'Three ships are hidden. Each big number counts the ship cells in its line. Row 2 has none: tap its 0 to fill it with water.',
      piece:
        'The piece at A3 is a ship’s left end, so the ship goes on to the right. Tap B3 twice: once for water, again for ship.',
      apart:
        'Row 3 has its 2, so this ship is whole. Ships never touch, even at corners: mark the cells around it as water.',
      fill: 'Row 4 needs one ship cell, and only D4 is open. Tap the row’s 1 to fill it.',
      alone: 'Your turn: the ship of 3 is left. The numbers tell where it lies.',
      done: 'You found the fleet! If you are ever stuck, Hint explains the next step.',
    },
  },
};
