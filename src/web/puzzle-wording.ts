import type { Hint } from '../puzzle/deduction/hint.js';
import { cellName, columnName, type Line, type Puzzle, SHIP } from '../puzzle/puzzle.js';
import type { Impossibility, Refutation, Rule, Step } from '../puzzle/deduction/step.js';
import { t } from './messages.js';

const words = t.hints;

export function lineName({ kind, number }: Line): string {
  return kind === 'row' ? words.row(number + 1) : words.column(columnName(number));
}

/** A list of sentences for each supposition, and the sentence that ends the hint. */
export function wordHint(puzzle: Puzzle, hint: Hint): { suppositions: string[][]; conclusion: string } {
  if (hint.type === 'step') {
    const suppositions = hint.refutations.map((refutation) => wordRefutation(puzzle, refutation));
    return { suppositions, conclusion: wordStep(puzzle, hint.step) };
  }
  const cell = cellName(puzzle, hint.cell);
  if (hint.type === 'wrong') return { suppositions: [], conclusion: words.wrong(cell) };
  return { suppositions: [], conclusion: words.reveal(hint.mark === SHIP ? words.ship(cell) : words.water(cell)) };
}

function wordStep(puzzle: Puzzle, { rule, sieve, ships, water }: Step): string {
  const names = (cells: readonly number[]): string => cells.map((cell) => cellName(puzzle, cell)).join(' ');
  const marked = [ships.length > 0 && words.ship(names(ships)), water.length > 0 && words.water(names(water))];
  return (sieve ? words.sieves[sieve] : '') + words.step(wordRule(puzzle, rule), marked.filter(Boolean).join(t.comma));
}

function wordRule(puzzle: Puzzle, rule: Rule): string {
  if ('cell' in rule) return words.rules[rule.code](cellName(puzzle, rule.cell));
  if ('line' in rule) return words.rules[rule.code](lineName(rule.line), rule.line.count);
  return 'length' in rule ? words.rules[rule.code](rule.length) : words.rules[rule.code];
}

function wordRefutation(puzzle: Puzzle, { guess, cells, chain, clash }: Refutation): string[] {
  return [
    words.suppose[guess](cellName(puzzle, cells[0]), cellName(puzzle, cells[cells.length - 1])),
    ...chain.map((step) => wordStep(puzzle, step)),
    words.but(wordClash(puzzle, clash)),
  ];
}

function wordClash(puzzle: Puzzle, clash: Impossibility): string {
  if ('cell' in clash) return words.clashes[clash.code](cellName(puzzle, clash.cell));
  if ('line' in clash) return words.clashes[clash.code](lineName(clash.line), clash.line.count);
  return words.clashes[clash.code](clash.length);
}
