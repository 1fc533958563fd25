import { Random } from '../src/game/random.js';
import { hideFleet } from '../src/puzzle/generate.js';
import type { Puzzle } from '../src/puzzle/puzzle.js';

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
  let hidden;
  while (!hidden) hidden = hideFleet(SIDE, random, FLEET);
  const { puzzle, pieces } = hidden;
  const ships = [...pieces.keys()].filter((index) => pieces[index] !== '~');
  const shown = kind === 'bare' ? [] : random.shuffled(ships).slice(0, 2 + random.below(8));
  const givens = pieces.map((piece, index) => (shown.includes(index) ? piece : '.'));
  const rows = puzzle.rows.map(Number);
  if (kind === 'near miss') {
    const [from, to] = random.shuffled([...rows.keys()].filter((row) => rows[row] > 0));
    rows[from]--;
    rows[to]++;
  }
  return { ...puzzle, rows, givens };
}
