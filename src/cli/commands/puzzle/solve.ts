import { findContradiction } from '../../../puzzle/deduction/contradiction.js';
import { workThrough } from '../../../puzzle/deduction/hint.js';
import { parsePuzzles } from '../../../puzzle/formats/parse-puzzles.js';
import { type Mark, type Puzzle, SHIP } from '../../../puzzle/puzzle.js';
import type { Entry } from '../../../puzzle/formats/reading.js';
import type { Findings } from '../../../puzzle/search.js';
import { solve } from '../../../puzzle/solve.js';
import { wrap } from '../../../terminal/render/layout.js';
import { drawSolution } from '../../../terminal/reports/puzzle.js';
import { wordContradiction, wordHint, wordMalformation } from '../../../terminal/puzzle-wording.js';
import { plural, printable } from '../../../terminal/text.js';
import { BAD_INPUT, print, warn } from '../../output.js';
import { readText } from '../../../disk/text.js';

export interface SolveFlags {
  readonly count?: boolean;
  readonly explain?: boolean;
  readonly json?: boolean;
  readonly limit?: number;
}

const MAX_FILE = 4 << 20;

export function solveFile(file: string, flags: SolveFlags): void {
  const entries = parsePuzzles(readText(file, MAX_FILE));
  if (!entries.ok) throw new Error(`${file}:${entries.refusal.line}: ${wordMalformation(entries.refusal)}`);
  for (const [index, entry] of entries.value.entries()) {
    const { puzzle, id = String(index + 1) } = entry;
    const findings = solve(puzzle, flags.count ? Infinity : 2, flags.limit);
    complain(file, id, entry, findings);
    const { solutions, solution, proved } = findings;
    if (flags.explain && solutions > 1) warn(`Puzzle ${id} has more than one solution, so none can be reasoned out.`);
    const hints = flags.explain && solution && solutions === 1 ? workThrough(puzzle, solution) : undefined;
    if (flags.json) {
      const steps = hints && [...hints].map((hint) => ({ type: hint.type, text: wordHint(puzzle, hint).join(' ') }));
      const unproved = !proved && { solutions: null, stopped: true, found: solutions };
      print([JSON.stringify({ id, solutions, grid: solution ? gridOf(puzzle, solution) : null, ...unproved, steps })]);
      continue;
    }
    print([...(index > 0 ? [''] : []), `Puzzle ${printable(id)}: ${verdict(findings, flags.count)}`]);
    let number = 0;
    for (const hint of hints ?? []) {
      const lines = wordHint(puzzle, hint).flatMap((paragraph) => wrap(paragraph, 75));
      print(lines.map((line, row) => (row === 0 ? `${++number}. ` : '').padStart(5) + line));
    }
    if (solution) print(drawSolution(puzzle, solution));
  }
}

function complain(file: string, id: string, entry: Entry, { solutions, proved }: Findings): void {
  if (!proved) {
    warn(
      `${file}:${entry.lines.fleet}: the search for puzzle ${id} stopped at its limit, so nothing is proved. --limit raises it.`,
    );
    process.exitCode = BAD_INPUT;
  } else if (solutions === 0) {
    const found = findContradiction(entry);
    warn(
      `${file}:${found?.line ?? entry.lines.fleet}: puzzle ${id} has no solution: ${wordContradiction(entry.puzzle, found)}`,
    );
  }
}

function verdict({ solutions, proved }: Findings, counted: boolean = false): string {
  if (!proved) return `the search stopped, having found ${plural(solutions, 'solution')} so far.`;
  if (solutions < 2) return solutions === 0 ? 'no solution.' : 'exactly one solution.';
  return `${counted ? solutions : 'at least 2'} solutions. One of them:`;
}

function gridOf({ width, rows }: Puzzle, solution: readonly Mark[]): string[] {
  const signs = solution.map((mark) => (mark === SHIP ? '#' : '.')).join('');
  return rows.map((_, row) => signs.slice(row * width, (row + 1) * width));
}
