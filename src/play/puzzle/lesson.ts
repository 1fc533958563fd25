import { type Line, linesOf, type Puzzle } from '../../puzzle/puzzle.js';
import { type Given, type Mark, SHIP, UNKNOWN, WATER } from '../../puzzle/signs.js';
import { MemoryBackend } from '../../storage/memory-backend.js';
import { Store } from '../../storage/store.js';
import { type PuzzleContext, PuzzleSession } from './session.js';

const GIVEN = ['.m..o', '.....', '<....', '....~', '.....', '.*...'];
const SOLVED = ['###~#', '~~~~~', '##~~~', '~~~#~', '~~~~~', '~###~'];

const PUZZLE: Puzzle = {
  width: 5,
  height: 6,
  fleet: [3, 3, 2, 1, 1],
  rows: [4, 0, 2, 1, 0, 3],
  columns: [2, 3, 2, 2, 1],
  givens: [...GIVEN.join('')] as Given[],
};
const SOLUTION = [...SOLVED.join('')].map((sign): Mark => (sign === '#' ? SHIP : WATER));
const ROWS = linesOf(PUZZLE);

export interface LessonStep {
  readonly name: 'count' | 'piece' | 'middle' | 'lone' | 'apart' | 'fill' | 'alone' | 'done';
  /** The cells that the step asks for. */
  readonly cells: readonly number[];
  /** The lines whose counts are pointed at. */
  readonly lines?: readonly Line[];
}

const STEPS: readonly LessonStep[] = [
  { name: 'count', cells: ROWS[1].cells, lines: [ROWS[1]] },
  { name: 'piece', cells: [11] },
  { name: 'apart', cells: [12, 15, 16, 17] },
  { name: 'middle', cells: [0, 2] },
  { name: 'lone', cells: [3] },
  { name: 'fill', cells: [18], lines: [ROWS[3]] },
];

/** A small puzzle with every kind of piece, solved step by step. It is played like any other, and is not kept. */
export class Lesson {
  readonly session: PuzzleSession;

  constructor(context: PuzzleContext) {
    this.session = new PuzzleSession({ ...context, store: new Store(new MemoryBackend()) }, PUZZLE, SOLUTION);
  }

  /** The first step that the marks leave undone, with the cells that it still needs. */
  get step(): LessonStep {
    if (this.session.solved) return { name: 'done', cells: [] };
    const { marks } = this.session.pencil;
    const left = STEPS.map((step) => ({ ...step, cells: step.cells.filter((cell) => marks[cell] !== SOLUTION[cell]) }));
    return left.find(({ cells }) => cells.length > 0) ?? { name: 'alone', cells: [] };
  }

  /** From 0 to 1. The learner's own turn comes after the steps. */
  get progress(): number {
    const names = [...STEPS.map(({ name }) => name), 'alone', 'done'];
    return names.indexOf(this.step.name) / (names.length - 1);
  }

  /** A wrong mark. Water where the step wants a ship is only the first of two taps. */
  get wrongCell(): number | undefined {
    const { marks } = this.session.pencil;
    const { name, cells } = this.step;
    const isHalfway = (cell: number): boolean => marks[cell] === WATER && (name === 'alone' || cells.includes(cell));
    return [...marks.keys()].find((cell) => ![UNKNOWN, SOLUTION[cell]].includes(marks[cell]) && !isHalfway(cell));
  }
}
