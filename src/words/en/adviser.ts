import type { Cell } from '../../game/cell.js';
import { format } from './format.js';

export const adviser = {
  adviser: {
    title: 'Adviser',
    invitation: 'Playing on a real board? Get advice',
    about: 'Play on a real board, and tell it each answer. It shows where ships may be, and where to fire.',
    begin: 'Start advising',
    begun: 'Your real boards',
    letterRows: 'Letters for rows, as in the boxed game',
    thinking: 'Thinking…',
    fireAt: (cells: string) => `Fire at ${cells}`,
    toReport: (cells: string) => `Still to report: ${cells}`,
    allSunk: (shots: number) => `The whole fleet is sunk, in ${format.count(shots, { one: 'shot', other: 'shots' })}.`,
    noOdds: 'There are no odds for this position.',
    answerFor: (cell: Cell) => `Answer for ${cell}, or tap another cell`,
    outcomes: { miss: 'Miss', hit: 'Hit', sunk: 'Sunk' },
    whichShip: (answer: string) => `${answer}: which ship?`,
    notTold: 'Not told',
    noted: (answer: string) => `Noted ${answer}.`,
    volley: 'Shots in your volley',
    afloat: (ships: string) => `Afloat: ${ships}`,
    contradicts: (answer: string, earlier: string, several: boolean) =>
      `"${answer}" contradicts ${earlier}${several ? ', taken together' : ''}.`,
    neverTrue: (answer: string) => `"${answer}" can’t be true, whatever the earlier answers were.`,
    notNoted: 'It was not recorded.',
    inConflict: 'in conflict',
    takeBack: (answer: string) => `Take back ${answer}`,
    tookBack: (answers: string) => `Took back ${answers}.`,
    afresh: 'Start afresh',
    afreshSure: 'Forget these answers, and start afresh?',
  },
};
