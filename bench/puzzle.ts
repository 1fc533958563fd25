import { readFileSync } from 'node:fs';
import { insist } from '../src/game/result.js';
import { generate, SIZES } from '../src/puzzle/generate.js';
import { parsePuzzles } from '../src/puzzle/formats/parse-puzzles.js';
import { solve } from '../src/puzzle/solve.js';
import { DIFFICULTIES } from '../src/puzzle/deduction/step.js';
import { measureProcess, milliseconds, quantile, report } from './measure.js';

const SEEDS = 20;

/** The baselines are the budgets: 300 ms for a 10×10, 3 s for any size, and 3 s for CSPLib's file. */
export function run(): void {
  const rows = DIFFICULTIES.map((level) => {
    const times = SIZES.map((size) =>
      Array.from({ length: SEEDS }, (_, seed) => milliseconds(() => generate(size, level, seed))),
    );
    const spread = (values: number[]): string[] => [0.5, 1].map((share) => quantile(values, share).toFixed(0));
    return [level, ...spread(times[SIZES.indexOf(10)]), ...spread(times.flat())];
  });
  report([
    ['generating, ms', '10×10 median', 'worst', 'any size median', 'worst'],
    ...rows,
    ['budget', '', '300', '', '3000'],
  ]);

  const file = process.env.CSPLIB;
  if (!file) return console.log('Set CSPLIB to the path of CSPLib’s battleship_instances.pl to measure the solver.');
  const puzzles = insist(parsePuzzles(readFileSync(file, 'utf8'))).map(({ puzzle }) => puzzle);
  const times = puzzles.map((puzzle) => milliseconds(() => solve(puzzle)));
  report([
    ['puzzles', 'whole process ms', 'median ms', 'worst ms'],
    [
      String(puzzles.length),
      measureProcess('dist/cli/main.cjs', 'puzzle', 'solve', file, '--json')[0],
      ...[0.5, 1].map((share) => quantile(times, share).toFixed(2)),
    ],
  ]);
}
