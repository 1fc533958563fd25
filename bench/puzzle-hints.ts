import { readFileSync } from 'node:fs';
import { insist } from '../src/game/result.js';
import { framesOf } from '../src/puzzle/deduction/frames.js';
import { applyHint, nextHint } from '../src/puzzle/deduction/hint.js';
import { parsePuzzles } from '../src/puzzle/formats/parse-puzzles.js';
import { givenMarks, type Puzzle } from '../src/puzzle/puzzle.js';
import type { Mark } from '../src/puzzle/signs.js';
import { solve } from '../src/puzzle/solve.js';
import { objectionTo } from '../test/support/hint-checker.js';
import { quantile, report } from './measure.js';

interface Checked {
  readonly revealed: boolean;
  readonly objection?: string;
  readonly frames: number;
  readonly milliseconds: number;
}

/** Puts every hint of other people's puzzles to the tests' checker. The baseline is a hint with no objection. */
export function run(): void {
  const file = process.env.PUZZLES ?? process.env.CSPLIB;
  if (!file) return console.log('Set PUZZLES or CSPLIB to the path of a file of puzzles to check their hints.');
  const worked = insist(parsePuzzles(readFileSync(file, 'utf8'))).flatMap(({ id, puzzle }) => {
    const { solutions, solution, proved } = solve(puzzle);
    if (!solution || solutions > 1 || !proved) return [];
    const hints = [...checkHints(puzzle, solution)];
    for (const { objection } of hints) if (objection) console.log(`Puzzle ${id}: ${objection}`);
    return [hints];
  });
  const hints = worked.flat();
  const objections = hints.filter(({ objection }) => objection).length;
  const explained = worked.filter((all) => all.every(({ revealed, objection }) => !revealed && !objection));
  const spread = (values: number[]): string[] => [0.5, 0.9, 0.99, 1].map((share) => quantile(values, share).toFixed(0));
  report([
    ['unique puzzles', 'explained to the end', 'hints', 'objections'],
    [worked.length, explained.length, hints.length, objections].map(String),
  ]);
  report([
    ['a hint', 'median', '90%', '99%', 'worst'],
    ['frames', ...spread(hints.map(({ frames }) => frames))],
    ['ms', ...spread(hints.map(({ milliseconds }) => milliseconds))],
  ]);
  if (objections > 0) process.exitCode = 1;
}

function* checkHints(puzzle: Puzzle, solution: readonly Mark[]): Generator<Checked> {
  for (let marks = givenMarks(puzzle); ;) {
    const start = performance.now();
    const hint = nextHint(puzzle, marks, solution);
    const milliseconds = performance.now() - start;
    if (!hint) return;
    const frames = framesOf(puzzle, marks, hint);
    const revealed = hint.type === 'reveal';
    const objection = revealed ? undefined : objectionTo(puzzle, marks, frames);
    yield { revealed, objection, frames: frames.length, milliseconds };
    marks = applyHint(marks, hint);
  }
}
