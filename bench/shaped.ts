import { Random } from '../src/game/random.js';
import { applyHint, nextHint } from '../src/puzzle/deduction/hint.js';
import { allOfSize } from '../src/puzzle/fleet.js';
import { givenMarks } from '../src/puzzle/puzzle.js';
import { searchShaped } from '../src/puzzle/shaped-search.js';
import { solve } from '../src/puzzle/solve.js';
import { quantile, report } from './measure.js';
import { shapedBoard } from './shaped-boards.js';

const SEEDS = Number(process.env.SEEDS ?? 5);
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
      const hints: number[] = [];
      const times = Array.from({ length: SEEDS }, (_, seed) => {
        const { puzzle, layout } = shapedBoard(side, allOfSize(5), { counted: 1, shown }, new Random(seed));
        let unique = false;
        const time = cpuSeconds(() => {
          const { proved, solutions } = solve(puzzle);
          settled += Number(proved);
          unique = proved && solutions === 1;
        });
        for (let marks = givenMarks(puzzle); unique && shown === 0.2 && marks.join() !== layout.join();)
          hints.push(cpuSeconds(() => (marks = applyHint(marks, nextHint(puzzle, marks, layout)!))));
        return time;
      });
      const spread = [0.5, 1].map((share) => quantile(times, share).toFixed(1));
      const slowestHint = hints.length > 0 ? quantile(hints, 1).toFixed(1) : '';
      return [`${side}×${side}, ${shown * 100}% given`, `${settled} of ${SEEDS}`, ...spread, slowestHint];
    }),
  );
  report([['pentominoes', 'settled', 'median s', 'worst s', 'slowest hint s'], ...rows]);

  const { puzzle } = shapedBoard(14, allOfSize(5), { counted: 1, shown: 0 }, new Random(0));
  const time = cpuSeconds(() => searchShaped(puzzle, givenMarks(puzzle), Infinity, WORK));
  console.log(`The work of ${WORK} ships takes ${time.toFixed(2)} s. A straight search should take about as long.`);
}
