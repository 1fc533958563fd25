import type { Cell } from '../../game/cell.js';
import type { Malformation } from '../../puzzle/formats/reading.js';
import { quote, type Wording } from '../wording.js';
import { format } from './format.js';
import { t as terminal } from './terminal.js';

const count = (number: number, noun: string): string => format.count(number, { one: noun, other: `${noun}s` });

const FORMATS =
  'The formats are the project’s own (the lines fleet, rows and columns), CSPLib’s Prolog facts, puzz.link addresses and Bimaru course files.';

const malformations: Wording<Malformation> = {
  'no-puzzle': `there is no puzzle. ${FORMATS}`,
  'unknown-line': ({ text }) =>
    `${quote(text)} is neither fleet, rows, columns or id, nor a row of the grid. ${FORMATS}`,
  'bad-fact': 'expected problem(Id, [Size:Count,…], [Rows], [Columns], [Hints]).',
  'bad-bimaru': 'expected a ROW line, a COLUMN line, the number of hints, then lines of HINT row column letter',
  'hint-count': ({ found, expected }) => `this line promises ${count(expected, 'hint')}, but the puzzle has ${found}`,
  'bad-address': 'this puzz.link address is cut short or damaged; expected ?battleship/WIDTH/HEIGHT/CLUES/FLEET',
  'other-genre': ({ text }) => `this address is of the genre ${quote(text)}, not battleship. ${FORMATS}`,
  variant: 'this address is marked as a variant, whose extra rules it does not hold',
  'bent-ships': 'this puzzle has ships that are not straight, such as tetrominoes or pentominoes',
  'bad-fleet': ({ most, longest }) => `a fleet has 1 to ${most} ships, each 1 to ${longest} long`,
  'bad-number': ({ text }) => `${quote(text)} is not a count`,
  'bad-sign': ({ text }) => `${quote(text)} is not one of the signs . ~ o < > ^ v m *`,
  'bad-hint': ({ text }) => `the hint ${quote(text)} is off the grid, unknown, or at odds with another`,
  missing: ({ part }) => `this puzzle has no ${part} line. ${FORMATS}`,
  'bad-side': ({ part, most }) => `a puzzle has 1 to ${most} ${part}`,
  'row-length': ({ found, expected }) => `this row has ${count(found, 'cell')}, but there are ${expected} columns`,
  'row-count': ({ found, expected }) => `the grid has ${count(found, 'row')}, but there are ${expected} row counts`,
};

/** The terminal's catalogue, with the sentences of its odds, advice, reviews and puzzles. */
export const t = {
  ...terminal,
  oddsKey: (advised: boolean) =>
    `Chance of a ship, in per cent: * ${advised ? 'advised' : 'likeliest'}, !! certain, . impossible.`,
  likeliest: (cell: Cell, chance: string) => `The likeliest cell is ${cell}, at ${chance}.`,
  nothingToFind: 'No ship is left to find.',
  roughly: (figure: string) => `About ${figure}`,
  layoutsFit: (layouts: string, exact: boolean) =>
    `${layouts} ${layouts === '1' ? 'layout fits' : 'layouts fit'}; the odds are ${exact ? 'exact' : 'estimated'}.`,
  untrue: (shot: number, answer: string, why: string) => `Shot ${shot}, "${answer}", can’t be true: ${why}.`,
  noneAfloat: (ship: string) => `no ${ship} is still afloat`,
  tooFewHits: (ship: string, size: number, hits: number) => `a ${ship} takes ${size} hits, and has had ${hits} at most`,
  noLayout: (first: boolean) => `no layout of the fleet gives it${first ? '' : ' with the answers before it'}`,
  oddsRefusals: {
    'too-large': 'This position is too large to count exactly. Leave out --exact for an estimate.',
    'too-crowded': 'This position is too crowded to decide.',
  },

  assistHow: [
    'Report each answer: "miss", "hit" or "sunk Cruiser" for the advised cell, or',
    '"D4 hit" for another. Add the ship’s name to a hit if you were told it.',
    'The advice plans ahead, so it is not always the likeliest cell.',
    'Other entries: undo, list, help, quit; in a salvo, volley N.',
  ],
  assistMore: ['"undo D4" takes back the answer for that cell, and "new" starts afresh.'],
  answerFor: (cell: Cell | undefined) => (cell ? `Answer for ${cell}: ` : 'undo or quit: '),
  undoWhich: (text: string) => `${quote(text)} is not a cell. Name the answer to take back, as in: undo D4`,
  noAnswerAt: (cell: Cell) => `There is no answer for ${cell} to take back.`,
  noVolleys: 'These rules have one shot at a time.',
  volleyRange: (most: number) => `A volley is 1 to ${most} shots.`,
  notRecorded: 'It was not recorded. Check it, or undo an earlier answer.',
  conflictKey: (cell: Cell | undefined) =>
    `? is the refused answer, [ ] what it contradicts.${cell ? ` To take one back: undo ${cell}` : ''}`,
  resumedNotes: (answers: number) => `Going on from ${count(answers, 'answer')}. Type new to start afresh.`,
  notesStand: 'The answers stand.',
  notesNotKept: (why: string) => `Your answers are not being saved: ${why}.`,
  notesInUse: 'another assist is running with these rules',
  notesNewer: (path: string) => `${path} is from a newer Battleship, and is left untouched`,
  notesDamaged: (path: string) => `The saved answers were damaged, and have been set aside as ${path}.`,

  reviewHead: `   #  ${'By'.padEnd(12)}${'Shot'.padEnd(22)} Chance  Likeliest  Cost`,
  reviewStopped: (shot: number, all: number) =>
    `The review stopped at shot ${shot} of ${all}, which is too crowded to decide.`,
  thePlayer: 'Player',
  skillOf: (skill: number) => `Skill ${skill} of 100.`,
  hitsIn: (hits: number, shots: number, share: string) =>
    `${count(hits, 'hit')} in ${count(shots, 'shot')}, accuracy ${share}.`,
  theWorst: (costly: number) => `${count(costly, 'costly shot')}. The worst:`,
  betterWas: (cell: Cell, chance: string) => `${cell}, at ${chance}, was better.`,

  games: (games: number) => count(games, 'game'),

  malformations,
  noPuzzleLayout: 'no layout of the fleet meets the counts and the given cells together',
  wrongTotal: (part: string, total: number, fleet: number) =>
    `the ${part} add up to ${total} ship cells, but the fleet has ${fleet}`,
  byTheCounts: (clash: string) => `by the counts and the given cells, ${clash}`,
  puzzleIs: (id: string, verdict: string) => `Puzzle ${id}: ${verdict}`,
  searchStopped: (found: number) => `the search stopped, having found ${count(found, 'solution')} so far.`,
  solutionsFound: ['no solution.', 'exactly one solution.'],
  severalSolutions: (counted: number | undefined) => `${counted ?? 'at least 2'} solutions. One of them:`,
  ghostKey:
    'Below, # is ship and ~ water. What is only supposed is s and w, in capitals when new. ! is the contradiction.',
  cannotExplain: (id: string) => `Puzzle ${id} has more than one solution, so none can be reasoned out.`,
  unproved: (id: string) =>
    `the search for puzzle ${id} stopped at its limit, so nothing is proved. --limit raises it.`,
  unsolvable: (id: string, why: string) => `puzzle ${id} has no solution: ${why}`,
};
