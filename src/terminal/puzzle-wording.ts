import type { Contradiction } from '../puzzle/deduction/contradiction.js';
import type { Hint } from '../puzzle/deduction/hint.js';
import { cellName, columnName, type Line, MAX_SHIPS, MAX_SIDE, type Puzzle, SHIP } from '../puzzle/puzzle.js';
import type { Malformation } from '../puzzle/formats/reading.js';
import type { Impossibility, Refutation, Rule, Step } from '../puzzle/deduction/step.js';
import { plural, quote } from './text.js';

const SIEVES = {
  lines: 'A ship can’t lie where the water around it would leave a line short of its count. ',
  together: 'A ship can’t lie where it would leave a line short, or no room for the other missing ships. ',
};

const lineName = ({ kind, number }: Line): string => `${kind} ${kind === 'row' ? number + 1 : columnName(number)}`;
const sentence = (text: string): string => `${text[0].toUpperCase()}${text.slice(1)}.`;

/** One paragraph for each supposition, and one for the step. */
export function wordHint(puzzle: Puzzle, hint: Hint): string[] {
  if (hint.type === 'step')
    return [...hint.refutations.map((refutation) => wordRefutation(puzzle, refutation)), wordStep(puzzle, hint.step)];
  if (hint.type === 'wrong') return [`${cellName(puzzle, hint.cell)} is marked wrongly.`];
  return [
    `Deduction is stuck, so a cell is revealed: ${cellName(puzzle, hint.cell)} is ${hint.mark === SHIP ? 'ship' : 'water'}.`,
  ];
}

function wordStep(puzzle: Puzzle, { rule, sieve, ships, water }: Step): string {
  const marked = (cells: readonly number[], what: string): string[] =>
    cells.length > 0 ? [`${what} at ${cells.map((cell) => cellName(puzzle, cell)).join(' ')}`] : [];
  return (
    (sieve ? SIEVES[sieve] : '') +
    sentence(`${wordRule(puzzle, rule)}: ${[...marked(ships, 'ship'), ...marked(water, 'water')].join(', ')}`)
  );
}

function wordRule(puzzle: Puzzle, rule: Rule): string {
  switch (rule.code) {
    case 'piece':
      return `the shape of the piece at ${cellName(puzzle, rule.cell)} settles its neighbours`;
    case 'corners':
      return `no ship touches the corners of ${cellName(puzzle, rule.cell)}`;
    case 'reach':
      return `whichever ship runs through ${cellName(puzzle, rule.cell)}`;
    case 'line-full':
      return `${lineName(rule.line)} has ${rule.line.count === 0 ? 'no' : 'all its'} ship cells`;
    case 'line-short':
      return `${lineName(rule.line)} needs all its open cells`;
    case 'one-spare':
      return `${lineName(rule.line)} can spare only one open cell, so no ship may touch two of them`;
    case 'only-place':
      return `there is just enough room for the ships of length ${rule.length}`;
    case 'common':
      return `wherever the ships of length ${rule.length} lie`;
    case 'no-fit':
      return 'no ship that is left fits there';
    case 'refuted':
      return 'so it is the other way';
  }
}

function wordRefutation(puzzle: Puzzle, { guess, cells, chain, clash }: Refutation): string {
  const [first, last] = [cellName(puzzle, cells[0]), cellName(puzzle, cells[cells.length - 1])];
  const supposed = guess === 'berth' ? `a whole ship lay from ${first} to ${last}` : `${first} were ${guess}`;
  return [
    `Suppose ${supposed}.`,
    ...chain.map((step) => wordStep(puzzle, step)),
    `But then ${wordClash(puzzle, clash)}.`,
  ].join(' ');
}

function wordClash(puzzle: Puzzle, clash: Impossibility): string {
  switch (clash.code) {
    case 'bad-piece':
      return `the piece at ${cellName(puzzle, clash.cell)} can’t have its shape`;
    case 'touching':
      return `two ships touch at ${cellName(puzzle, clash.cell)}`;
    case 'stranded':
      return `no ship that is left can cover ${cellName(puzzle, clash.cell)}`;
    case 'line-over':
      return `${lineName(clash.line)} has more ship cells than its ${clash.line.count}`;
    case 'line-starved':
      return `${lineName(clash.line)} can’t reach its ${clash.line.count}`;
    case 'too-many':
      return `there are too many ships of length ${clash.length}`;
    case 'no-place':
      return `a ship of length ${clash.length} has no place`;
  }
}

export function wordContradiction(puzzle: Puzzle, found: Contradiction | undefined): string {
  if (!found) return 'no layout of the fleet meets the counts and the given cells together';
  if ('part' in found) return `the ${found.part} add up to ${found.total} ship cells, but the fleet has ${found.fleet}`;
  return `by the counts and the given cells, ${wordClash(puzzle, found.clash)}`;
}

export function wordMalformation(fault: Malformation): string {
  switch (fault.code) {
    case 'no-puzzle':
      return 'there is no puzzle; one starts with the lines fleet, rows and columns';
    case 'unknown-line':
      return `${quote(fault.text)} is neither fleet, rows, columns or id, nor a row of the grid`;
    case 'bad-fact':
      return 'expected problem(Id, [Size:Count,…], [Rows], [Columns], [Hints]).';
    case 'bad-fleet':
      return `a fleet has 1 to ${MAX_SHIPS} ships, each 1 to ${MAX_SIDE} long`;
    case 'bad-number':
      return `${quote(fault.text)} is not a count`;
    case 'bad-sign':
      return `${quote(fault.text)} is not one of the signs . ~ o < > ^ v m`;
    case 'bad-hint':
      return `the hint ${quote(fault.text)} is off the grid, unknown, or at odds with another`;
    case 'missing':
      return `this puzzle has no ${fault.part} line`;
    case 'bad-side':
      return `a puzzle has 1 to ${MAX_SIDE} ${fault.part}`;
    case 'row-length':
      return `this row has ${plural(fault.found, 'cell')}, but there are ${fault.expected} columns`;
    case 'row-count':
      return `the grid has ${plural(fault.found, 'row')}, but there are ${fault.expected} row counts`;
  }
}
