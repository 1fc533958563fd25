import { readFileSync } from 'node:fs';
import { insist } from '../src/game/result.js';
import { workThrough } from '../src/puzzle/deduction/hint.js';
import { parsePuzzles } from '../src/puzzle/formats/parse-puzzles.js';
import { solve } from '../src/puzzle/solve.js';
import { report } from './measure.js';

export function run(): void {
  const file = process.env.CSPLIB;
  if (!file) return console.log('Set CSPLIB to the path of CSPLib’s battleship_instances.pl to measure the hints.');
  const puzzles = insist(parsePuzzles(readFileSync(file, 'utf8'))).map(({ puzzle }) => puzzle);
  const explained = puzzles.filter((puzzle) =>
    [...workThrough(puzzle, solve(puzzle).solution ?? [])].every(({ type }) => type === 'step'),
  );
  report([
    ['puzzles', 'explained to the end'],
    [String(puzzles.length), String(explained.length)],
  ]);
}
