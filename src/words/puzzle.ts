import { cellAt, columnLetter } from '../game/cell.js';
import type { Frame } from '../puzzle/deduction/frames.js';
import type { Hint } from '../puzzle/deduction/hint.js';
import type { Impossibility, Refutation, Rule, Step } from '../puzzle/deduction/step.js';
import type { Line, Puzzle } from '../puzzle/puzzle.js';
import type { Words } from './en/index.js';

export function wordLine(t: Words, { kind, number }: Line): string {
  return kind === 'row' ? t.hints.row(number + 1) : t.hints.column(columnLetter(number));
}

/** The sentence that goes with one stage of a hint. */
export function wordFrame(t: Words, puzzle: Puzzle, frame: Frame): string {
  switch (frame.stage) {
    case 'look':
      return wordLook(t, puzzle, frame);
    case 'why':
      return t.hints.why(wordRule(t, puzzle, frame.rule));
    case 'guess':
      return t.hints.suppose[frame.guess](cellAt(puzzle, frame.at[0]), cellAt(puzzle, frame.at[frame.at.length - 1]));
    case 'step': {
      const isFresh = (cell: number): boolean => frame.fresh.includes(cell);
      const marks = { ships: frame.ghostShips.filter(isFresh), water: frame.ghostWater.filter(isFresh) };
      return t.hints.step(wordRule(t, puzzle, frame.rule), wordMarks(t, puzzle, marks));
    }
    case 'contradiction':
      return t.hints.but(wordClash(t, puzzle, frame.clash));
    case 'mark':
      return t.hints.so(wordMarks(t, puzzle, frame));
    case 'reveal':
      return t.hints.reveal(wordMarks(t, puzzle, frame));
    case 'clear':
      return t.hints.wrong(cellAt(puzzle, frame.cell));
  }
}

function wordLook(t: Words, puzzle: Puzzle, { rule, cells }: Frame & { rule: Rule }): string {
  if ('line' in rule) return t.hints.look.line(wordLine(t, rule.line));
  if ('length' in rule) return t.hints.look.length(rule.length);
  return cells.length > 0 ? t.hints.look.cell(wordCells(puzzle, cells)) : t.hints.look.fleet;
}

function wordCells(puzzle: Puzzle, cells: readonly number[]): string {
  return cells.map((cell) => cellAt(puzzle, cell)).join(' ');
}

function wordMarks(t: Words, puzzle: Puzzle, { ships, water }: Pick<Step, 'ships' | 'water'>): string {
  return t.format.list([
    ships.length > 0 && t.hints.ship(wordCells(puzzle, ships)),
    water.length > 0 && t.hints.water(wordCells(puzzle, water)),
  ]);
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
