import { readText } from '../../../storage/node/text.js';
import { insist } from '../../../game/result.js';
import { MAX_PUZZLE_TEXT, type PuzzleSolution, solvePuzzle } from '../../../library/puzzles.js';
import { findContradiction } from '../../../puzzle/deduction/contradiction.js';
import { workThrough } from '../../../puzzle/deduction/hint.js';
import { eachPuzzle } from '../../../puzzle/formats/parse-puzzles.js';
import type { Entry } from '../../../puzzle/formats/reading.js';
import { type Mark, SHIP, WATER } from '../../../puzzle/signs.js';
import { drawHints, drawSolution, hintParagraphs, wordContradiction } from '../../../terminal/reports/puzzle.js';
import { printable } from '../../../terminal/text.js';
import { t } from '../../../words/terminal.js';
import { say } from '../../../words/wording.js';
import { BAD_INPUT, print, printJson, warn } from '../../output.js';

export interface SolveFlags {
  readonly count?: boolean;
  readonly explain?: boolean;
  readonly json?: boolean;
  readonly limit?: number;
}

export function solveFile(file: string, flags: SolveFlags): void {
  // An address holds its whole puzzle, so nothing is fetched.
  const text = /^https?:\/\//.test(file) ? file : readText(file, MAX_PUZZLE_TEXT);
  // A malformed file is refused before anything is printed.
  for (const entry of eachPuzzle(text)) {
    if (!entry.ok) throw new Error(`${file}:${entry.refusal.line}: ${say(t.malformations, entry.refusal)}`);
  }
  let index = -1;
  for (const reading of eachPuzzle(text)) {
    const entry = insist(reading);
    index++;
    const { puzzle, id = String(index + 1) } = entry;
    const findings = solvePuzzle(puzzle, { count: flags.count, limit: flags.limit });
    complain(file, id, entry, findings);
    const solutions = findings.solutions ?? findings.found ?? 0;
    const solution = findings.grid && marksOf(findings.grid);
    if (flags.explain && solutions > 1) warn(t.cannotExplain(id));
    const hints = flags.explain && solution && solutions === 1 ? workThrough(puzzle, solution) : undefined;
    if (flags.json) {
      const steps =
        hints && [...hints].map((hint) => ({ type: hint.type, text: hintParagraphs(puzzle, hint).join(' ') }));
      printJson({ id, ...findings, steps });
      continue;
    }
    print([...(index > 0 ? [''] : []), t.puzzleIs(printable(id), verdict(findings, flags.count))]);
    for (const lines of drawHints(puzzle, hints ?? [])) print(lines);
    if (solution) print(drawSolution(puzzle, solution));
  }
}

function complain(file: string, id: string, entry: Entry, { solutions }: PuzzleSolution): void {
  if (solutions === null) {
    warn(`${file}:${entry.lines.fleet}: ${t.unproved(id)}`);
    process.exitCode = BAD_INPUT;
  } else if (solutions === 0) {
    const found = findContradiction(entry);
    warn(`${file}:${found?.line ?? entry.lines.fleet}: ${t.unsolvable(id, wordContradiction(entry.puzzle, found))}`);
  }
}

function verdict({ solutions, found = 0 }: PuzzleSolution, counted: boolean = false): string {
  if (solutions === null) return t.searchStopped(found);
  return t.solutionsFound[solutions] ?? t.severalSolutions(counted ? solutions : undefined);
}

function marksOf(grid: readonly string[]): Mark[] {
  return [...grid.join('')].map((sign) => (sign === '#' ? SHIP : WATER));
}
