import { cellAt, columnLetter } from '../game/cell.js';
import type { Hint } from '../puzzle/deduction/hint.js';
import type { Impossibility, Refutation, Rule, Step } from '../puzzle/deduction/step.js';
import type { Line, Puzzle } from '../puzzle/puzzle.js';
import type { Words } from './en/index.js';

export function wordLine(t: Words, { kind, number }: Line): string {
  return kind === 'row' ? t.hints.row(number + 1) : t.hints.column(columnLetter(number));
}

/** A list of sentences for each supposition, and the sentence that ends the hint. */
export function wordPuzzleHint(t: Words, puzzle: Puzzle, hint: Hint): { suppositions: string[][]; conclusion: string } {
  if (hint.type === 'step') {
    const suppositions = hint.refutations.map((refutation) => wordRefutation(t, puzzle, refutation));
    return { suppositions, conclusion: wordStep(t, puzzle, hint.step) };
  }
  const cell = cellAt(puzzle, hint.cell);
  if (hint.type === 'wrong') return { suppositions: [], conclusion: t.hints.wrong(cell) };
  return {
    suppositions: [],
    conclusion: t.hints.reveal(t.hints[hint.holds](cell)),
  };
}

function wordStep(t: Words, puzzle: Puzzle, { rule, sieve, ships, water }: Step): string {
  const names = (cells: readonly number[]): string => cells.map((cell) => cellAt(puzzle, cell)).join(' ');
  const marked = [ships.length > 0 && t.hints.ship(names(ships)), water.length > 0 && t.hints.water(names(water))];
  const step = t.hints.step(wordRule(t, puzzle, rule), t.format.list(marked));
  return sieve ? t.hints.sieves[sieve] + step : step;
}

function wordRule(t: Words, puzzle: Puzzle, rule: Rule): string {
  if ('cell' in rule) return t.hints.rules[rule.code](cellAt(puzzle, rule.cell));
  if ('line' in rule) return t.hints.rules[rule.code](wordLine(t, rule.line), rule.line.count!);
  return 'length' in rule ? t.hints.rules[rule.code](rule.length) : t.hints.rules[rule.code];
}

function wordRefutation(t: Words, puzzle: Puzzle, { guess, cells, chain, clash }: Refutation): string[] {
  return [
    t.hints.suppose[guess](cellAt(puzzle, cells[0]), cellAt(puzzle, cells[cells.length - 1])),
    ...chain.map((step) => wordStep(t, puzzle, step)),
    t.hints.but(wordClash(t, puzzle, clash)),
  ];
}

export function wordClash(t: Words, puzzle: Puzzle, clash: Impossibility): string {
  if ('cell' in clash) return t.hints.clashes[clash.code](cellAt(puzzle, clash.cell));
  if ('line' in clash) return t.hints.clashes[clash.code](wordLine(t, clash.line), clash.line.count!);
  return t.hints.clashes[clash.code](clash.length);
}
