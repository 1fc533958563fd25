import { columnLetter } from '../../game/cell.js';
import type { Contradiction } from '../../puzzle/deduction/contradiction.js';
import { type Frame, framesOf } from '../../puzzle/deduction/frames.js';
import { applyHint, type Hint } from '../../puzzle/deduction/hint.js';
import { givenMarks, type Line, linesOf, piecesOf, type Puzzle } from '../../puzzle/puzzle.js';
import { type Mark, SHIP, WATER } from '../../puzzle/signs.js';
import { t } from '../../words/terminal.js';
import { wordClash, wordFrame } from '../../words/puzzle.js';
import { wrap } from '../render/layout.js';

/** Together, 80 columns. */
const INDENT = 5;
const WIDTH = 75;
const GAP = 1;

/** A solution in the signs of the puzzle format, with the counts beside and below it. */
export function drawSolution(puzzle: Puzzle, solution: readonly Mark[]): string[] {
  return drawGrid(puzzle, piecesOf(puzzle, solution));
}

/** A hint in words alone. */
export function hintParagraphs(puzzle: Puzzle, hint: Hint): string[] {
  // The marks change what is drawn, and none of the words.
  const frames = framesOf(puzzle, givenMarks(puzzle), hint);
  const said = frames.filter(({ stage }, number) => number > 0 || stage !== 'look');
  return [said.map((frame) => wordFrame(t, puzzle, frame)).join(' ')];
}

/** The lines of each hint of a worked solution, numbered. */
export function* drawHints(puzzle: Puzzle, hints: Iterable<Hint>): Generator<string[]> {
  let marks = givenMarks(puzzle);
  let number = 0;
  let keyed = false;
  for (const hint of hints) {
    const frames = framesOf(puzzle, marks, hint);
    const supposed = frames.filter(({ ghostShips, ghostWater }) => ghostShips.length + ghostWater.length > 0);
    const say = (part: Frame[]): string[] => wrap(part.map((frame) => wordFrame(t, puzzle, frame)).join(' '), WIDTH);
    const lines = say(frames.filter((frame) => frame.stage !== 'look' && !supposed.includes(frame)));
    if (supposed.length > 0) {
      const key = keyed ? [] : wrap(t.ghostKey, WIDTH);
      lines.unshift(...say(frames.slice(0, 1)), ...key, ...drawSupposed(puzzle, marks, supposed));
      keyed = true;
    }
    number++;
    yield lines.map((line, row) => ((row === 0 ? `${number}. ` : '').padStart(INDENT) + line).trimEnd());
    marks = applyHint(marks, hint);
  }
}

/** A board for each frame, as many side by side as fit, under their sentences. */
function drawSupposed(puzzle: Puzzle, marks: readonly Mark[], frames: readonly Frame[]): string[] {
  const panels = frames.map((frame, step) => ({
    sentence: wrap(`(${step + 1}) ${wordFrame(t, puzzle, frame)}`, WIDTH),
    board: [`(${step + 1})`, ...drawFrame(puzzle, marks, frame)],
  }));
  const span = Math.max(...panels.flatMap(({ board }) => board.map(({ length }) => length))) + GAP;
  const abreast = Math.max(1, Math.floor((WIDTH + GAP) / span));
  const lines: string[] = [];
  for (let first = 0; first < panels.length; first += abreast) {
    const strip = panels.slice(first, first + abreast);
    const boards = strip[0].board.map((_, row) => strip.map(({ board }) => board[row].padEnd(span)).join(''));
    lines.push(...strip.flatMap(({ sentence }) => sentence), '', ...boards, '');
  }
  return lines;
}

function drawFrame(puzzle: Puzzle, marks: readonly Mark[], frame: Frame): string[] {
  const signs = marks.map((mark, cell): string => {
    if (mark !== SHIP) return mark === WATER ? '~' : '.';
    return '.*'.includes(puzzle.givens[cell]) ? '#' : puzzle.givens[cell];
  });
  for (const cell of frame.ghostShips) signs[cell] = 's';
  for (const cell of frame.ghostWater) signs[cell] = 'w';
  for (const cell of frame.fresh) signs[cell] = signs[cell].toUpperCase();
  for (const cell of frame.faultCells) signs[cell] = `!${signs[cell]}`;
  return drawGrid(puzzle, signs, frame.faultLines);
}

function drawGrid(puzzle: Puzzle, signs: readonly string[], faults: readonly Line[] = []): string[] {
  const { width, height, rows, columns } = puzzle;
  const counts = linesOf(puzzle).map(({ kind, number, count }) => {
    const faulty = faults.some((line) => line.kind === kind && line.number === number);
    return `${faulty ? '!' : ''}${count ?? '?'}`;
  });
  const cell = width > 26 || columns.some((count) => (count ?? 0) > 9) ? 3 : 2;
  const line = (items: readonly string[]): string => items.map((item) => item.padStart(cell)).join('');
  return [
    `  ${line(columns.map((_, column) => columnLetter(column)))}`,
    ...rows.map((_, row) => {
      const count = counts[row].startsWith('!') ? counts[row] : ` ${counts[row]}`;
      return `${String(row + 1).padStart(2)}${line(signs.slice(row * width, (row + 1) * width))} ${count}`;
    }),
    `  ${line(counts.slice(height))}`,
  ];
}

export function wordContradiction(puzzle: Puzzle, found: Contradiction | undefined): string {
  if (!found) return t.noPuzzleLayout;
  if ('part' in found) return t.wrongTotal(found.part, found.total, found.fleet);
  return t.byTheCounts(wordClash(t, puzzle, found.clash));
}
