import { Grid } from '../src/game/grid.js';
import { pack } from '../src/game/packing.js';
import type { Random } from '../src/game/random.js';
import { fleetOf, rowsOf, type Written } from '../src/puzzle/fleet.js';
import { linesOf, piecesOf, type Puzzle } from '../src/puzzle/puzzle.js';
import { type Mark, SHIP, WATER } from '../src/puzzle/signs.js';
import { solve } from '../src/puzzle/solve.js';

/** A puzzle made from a random layout. `counted` and `shown` are the shares of its counts and cells that are given. */
export function shapedBoard(
  side: number,
  ships: readonly Written[],
  { counted, shown }: { counted: number; shown: number },
  random: Random,
): { puzzle: Puzzle; layout: Mark[] } {
  const board = { width: side, height: side };
  const fleet = fleetOf(ships);
  const outlines = fleet.fleet.map((size, slot) => {
    const shape = fleet.shapes?.[slot];
    return { size, shape: shape ? rowsOf(shape) : undefined };
  });
  const packed = pack({ ...board, touching: false }, outlines, { random });
  if (!packed.ok) throw new RangeError('The fleet does not fit.');
  const taken = packed.value.flatMap(({ indexes }) => indexes);
  const layout = Grid.of(board).cells.map((_, cell): Mark => (taken.includes(cell) ? SHIP : WATER));
  const chance = (share: number): boolean => random.below(1000) < share * 1000;
  const givens = piecesOf(board, layout).map((piece) => {
    if (!chance(shown)) return '.';
    if (piece === '.') return '~';
    return chance(0.2) ? '*' : piece;
  });
  const zeros = Array<number>(side).fill(0);
  const blank = { ...board, ...fleet, rows: zeros, columns: zeros, givens };
  const counts = linesOf(blank).map(({ cells }) =>
    chance(counted) ? cells.filter((cell) => layout[cell] === SHIP).length : null,
  );
  return { puzzle: { ...blank, rows: counts.slice(0, side), columns: counts.slice(side) }, layout };
}

/** Gives away a cell that tells another solution from the layout, until there is no other. */
export function madeUnique({ puzzle, layout }: { puzzle: Puzzle; layout: readonly Mark[] }, random: Random): Puzzle {
  const { solution, second } = solve(puzzle);
  if (!solution || !second) return puzzle;
  const cell = random.pick([...layout.keys()].filter((at) => solution[at] !== second[at]));
  const given = layout[cell] === SHIP ? piecesOf(puzzle, layout)[cell] : '~';
  return madeUnique({ puzzle: { ...puzzle, givens: puzzle.givens.with(cell, given) }, layout }, random);
}
