import { pack } from '../game/packing.js';
import { Random } from '../game/random.js';
import type { Limit } from './deduction/deduce.js';
import { Position } from './deduction/position.js';
import { reason } from './deduction/reason.js';
import { DIFFICULTIES, type Difficulty, MOST_SUPPOSED } from './deduction/step.js';
import { linesOf, pieceAt, type Puzzle } from './puzzle.js';
import { type Given, SHIP, UNKNOWN, WATER } from './signs.js';
import { solve } from './solve.js';

/** By the side of the board. About a fifth of the cells are ship, as in the newspapers. */
const FLEETS: Record<number, string> = {
  6: '322111',
  7: '3322111',
  8: '43322111',
  9: '433222111',
  10: '4332221111',
  11: '44332221111',
  12: '544332221111',
  13: '54433322211111',
  14: '544333222211111',
  15: '5544333222211111',
};
export const SIZES = Object.keys(FLEETS).map(Number);

/** Ships placed in a quick search for a second solution. */
const GLANCE = 3000;

/**
 * A puzzle that the rules of its level solve and those of the level below do not. The rules are sound, so solving it
 * by them proves that it has one solution.
 */
export function generate(size: number, level: Difficulty, seed: string | number): Puzzle {
  const random = new Random(seed, 'puzzle', size, level);
  const below = DIFFICULTIES[Math.max(0, DIFFICULTIES.indexOf(level) - 1)];
  for (;;) {
    const hidden = hideFleet(size, random);
    if (!hidden) continue;
    // Crossing out places is slow on a nearly empty board, and thinning takes any extra givens away again.
    const solvable = addGivens(hidden.puzzle, hidden.pieces, below === 'hard' ? 'plain' : below, random);
    const puzzle = level === 'expert' ? thinToExpert(solvable, random) : thinTo(solvable, below, level, random);
    if (puzzle) return puzzle;
  }
}

/** With every given needed at the level below, losing any one of them makes it this level. */
function thinTo(start: Puzzle, below: Difficulty, level: Difficulty, random: Random): Puzzle | undefined {
  const easier = thinOut(start, below, random);
  if (level === below) return easier;
  const harder = thinOut(easier, level, random);
  return harder === easier ? undefined : harder;
}

/** Stops at the first loss that calls for supposing. More of that soon turns from a challenge into a chore. */
function thinToExpert(start: Puzzle, random: Random): Puzzle | undefined {
  let puzzle = start;
  for (const cell of givenCells(start, random)) {
    const thinner = without(puzzle, cell);
    if (!thinner) continue;
    const position = Position.of(thinner);
    if (reason(position, 'hard') === 'solved') puzzle = thinner;
    else if (reason(position, 'expert', MOST_SUPPOSED) === 'solved') return thinner;
  }
  return undefined;
}

/** A puzzle with no givens, and the piece that each cell would show. */
export function hideFleet(
  size: number,
  random: Random,
  fleet = [...FLEETS[size]].map(Number),
): { puzzle: Puzzle; pieces: Given[] } | undefined {
  const board = { width: size, height: size };
  const packed = pack(
    { ...board, touching: false },
    fleet.map((size) => ({ size })),
    { random, work: 20_000 },
  );
  if (!packed.ok) return undefined;
  const pieces = Array<Given>(size * size).fill('~');
  packed.value.forEach(({ indexes, direction }) => {
    indexes.forEach((index, step) => {
      pieces[index] = pieceAt(indexes.length, direction === 'right', step);
    });
  });
  const zeros = Array<number>(size).fill(0);
  const blank: Puzzle = { ...board, fleet, rows: zeros, columns: zeros, givens: pieces.map(() => '.') };
  const counts = linesOf(blank).map(({ cells }) => cells.filter((index) => pieces[index] !== '~').length);
  return { puzzle: { ...blank, rows: counts.slice(0, size), columns: counts.slice(size) }, pieces };
}

/** Gives away a cell whenever the rules are stuck, more often ship than water. */
function addGivens(start: Puzzle, pieces: readonly Given[], level: Limit, random: Random): Puzzle {
  let puzzle = start;
  for (let position = Position.of(puzzle); reason(position, level) === 'stuck';) {
    const open = [...pieces.keys()].filter((index) => position.marks[index] === UNKNOWN);
    const ships = open.filter((index) => pieces[index] !== '~');
    const cell = random.pick(ships.length > 0 && random.below(3) > 0 ? ships : open);
    puzzle = { ...puzzle, givens: puzzle.givens.with(cell, pieces[cell]) };
    position = Position.of(puzzle, position.marks.with(cell, pieces[cell] === '~' ? WATER : SHIP));
  }
  return puzzle;
}

/** Takes away the givens that the rules can do without. Returns the same object if there is none. */
function thinOut(start: Puzzle, level: Difficulty, random: Random): Puzzle {
  let puzzle = start;
  for (const cell of givenCells(start, random)) {
    const thinner = without(puzzle, cell);
    if (thinner && reason(Position.of(thinner), level) === 'solved') puzzle = thinner;
  }
  return puzzle;
}

function givenCells({ givens }: Puzzle, random: Random): number[] {
  return random.shuffled([...givens.keys()].filter((index) => givens[index] !== '.'));
}

/** Nothing, if a glance finds a second solution: that is far quicker than reasoning until the rules give up. */
function without(puzzle: Puzzle, cell: number): Puzzle | undefined {
  const thinner = { ...puzzle, givens: puzzle.givens.with(cell, '.') };
  return solve(thinner, 2, GLANCE).solutions > 1 ? undefined : thinner;
}
