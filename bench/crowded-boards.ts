import { pack } from '../src/game/packing.js';
import { Random } from '../src/game/random.js';
import { type Given, linesOf, pieceAt, type Puzzle } from '../src/puzzle/puzzle.js';

const SIDE = 15;
/** A third of the cells, where a newspaper's fleet takes a fifth. */
const FLEET = [...'666555544443333222111'].map(Number);

export const KINDS = ['bare', 'givens', 'near miss'] as const;
export type Kind = (typeof KINDS)[number];

/**
 * The counts of a fleet placed at random: bare, or with 2 to 9 of its pieces given. A near miss has such pieces too,
 * and one ship cell moved from the count of one row to another's, which may leave no solution.
 */
export function crowdedBoard(kind: Kind, seed: number): Puzzle {
  const random = new Random(seed, 'crowded', kind);
  const pieces = hideFleet(random);
  const ships = [...pieces.keys()].filter((index) => pieces[index] !== '~');
  const shown = kind === 'bare' ? [] : random.shuffled(ships).slice(0, 2 + random.below(8));
  const givens = pieces.map((piece, index) => (shown.includes(index) ? piece : '.'));
  const zeros = Array<number>(SIDE).fill(0);
  const blank: Puzzle = { width: SIDE, height: SIDE, fleet: FLEET, rows: zeros, columns: zeros, givens };
  const counts = linesOf(blank).map(({ cells }) => cells.filter((index) => pieces[index] !== '~').length);
  if (kind === 'near miss') {
    const [from, to] = random.shuffled([...zeros.keys()].filter((row) => counts[row] > 0));
    counts[from]--;
    counts[to]++;
  }
  return { ...blank, rows: counts.slice(0, SIDE), columns: counts.slice(SIDE) };
}

function hideFleet(random: Random): Given[] {
  for (;;) {
    const packed = pack(
      { width: SIDE, height: SIDE, touching: false },
      FLEET.map((size) => ({ size })),
      { random, work: 20_000 },
    );
    if (!packed.ok) continue;
    const pieces = Array<Given>(SIDE * SIDE).fill('~');
    for (const { indexes, direction } of packed.value) {
      indexes.forEach((index, step) => {
        pieces[index] = pieceAt(indexes.length, direction === 'right', step);
      });
    }
    return pieces;
  }
}
