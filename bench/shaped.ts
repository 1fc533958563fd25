import { Random } from '../src/game/random.js';
import { applyHint, nextHint } from '../src/puzzle/deduction/hint.js';
import { allOfSize } from '../src/puzzle/fleet.js';
import { CLASSIC_FLEET } from '../src/puzzle/formats/reading.js';
import { givenMarks } from '../src/puzzle/puzzle.js';
import { UNKNOWN } from '../src/puzzle/signs.js';
import { search } from '../src/puzzle/search.js';
import { searchShaped } from '../src/puzzle/shaped-search.js';
import { solve } from '../src/puzzle/solve.js';
import { quantile, report } from './measure.js';
import { madeUnique, shapedBoard } from './shaped-boards.js';

const SEEDS = 3;
const WORK = 1_000_000;

function cpuSeconds(work: () => unknown): number {
  const began = process.cpuUsage();
  work();
  return process.cpuUsage(began).user / 1e6;
}

/** The twelve pentominoes in random layouts, with every count and a share of the cells given. */
export function run(): void {
  const rows = [14, 15].flatMap((side) =>
    [0.2, 0.1, 0.05].map((shown) => {
      let settled = 0;
      const times = Array.from({ length: SEEDS }, (_, seed) => {
        const { puzzle } = shapedBoard(side, allOfSize(5), { counted: 1, shown }, new Random(seed));
        return cpuSeconds(() => (settled += Number(solve(puzzle).proved)));
      });
      const spread = [0.5, 1].map((share) => quantile(times, share).toFixed(1));
      return [`${side}×${side}, ${shown * 100}% given`, `${settled} of ${SEEDS}`, ...spread];
    }),
  );
  report([['pentominoes', 'settled', 'median s', 'worst s'], ...rows]);

  // With barely enough givens for one solution, the hints need their hardest arguments.
  const random = new Random(2);
  const board = shapedBoard(15, allOfSize(5), { counted: 1, shown: 0.04 }, random);
  const unique = madeUnique(board, random);
  const waits: number[] = [];
  let revealed = 0;
  for (let marks = givenMarks(unique); marks.includes(UNKNOWN);) {
    const wait = cpuSeconds(() => {
      const hint = nextHint(unique, marks, board.layout)!;
      revealed += Number(hint.type === 'reveal');
      marks = applyHint(marks, hint);
    });
    waits.push(wait);
  }
  report([
    ['hints', 'revealed', 'median s', 'worst s'],
    [String(waits.length), String(revealed), ...[0.5, 1].map((share) => quantile(waits, share).toFixed(2))],
  ]);

  const shaped = shapedBoard(14, allOfSize(5), { counted: 1, shown: 0 }, new Random(0)).puzzle;
  const straight = shapedBoard(14, CLASSIC_FLEET, { counted: 0.5, shown: 0 }, new Random(0)).puzzle;
  const times = [
    cpuSeconds(() => searchShaped(shaped, givenMarks(shaped), Infinity, WORK)),
    cpuSeconds(() => search(straight, givenMarks(straight), Infinity, WORK)),
  ];
  report([
    ['work', 'shaped s', 'straight s'],
    [String(WORK), ...times.map((time) => time.toFixed(2))],
  ]);
}
