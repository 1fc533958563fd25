import type { Cell } from '../../game/cell.js';

export const review = {
  review: 'Review',
  noShots: 'No shots were fired in this game.',
  shotNumber: (number: number, all: number) => `Shot ${number} of ${all}`,
  previous: 'Previous shot',
  next: 'Next shot',
  judged: (chance: string, best: Cell, bestChance: string) =>
    `Its chance was ${chance}. The best was ${best}, at ${bestChance}.`,
  bestHad: (chance: string) => `The best had ${chance}.`,
  accuracy: 'Accuracy',
  luck: 'Luck',
  luckMeans: 'Luck is hits beyond those that the odds promised.',
  costly: 'Costly shots',
  soundPlay: 'No costly shots: sound play.',
  estimates: 'Some odds are estimates.',
  hitsChart: 'Hits, shot by shot',
  luckChart: 'Luck, shot by shot',
  tryAgain: 'Try again',
  tryHow: 'This is what was known then. Where would you fire?',
  tryGood: (cell: Cell, chance: string) => `${cell} had ${chance}. A good shot!`,
  tryPoor: (cell: Cell, chance: string) => `${cell} had ${chance}. There is better: try again.`,
  showOdds: 'Show the odds',
  reviewing: (judged: number, all: number) => `Reviewing: ${judged} of ${all} shots`,
  reviewStopped: (shot: number, all: number) =>
    `The review stopped at shot ${shot} of ${all}, which is too crowded to decide.`,
};
