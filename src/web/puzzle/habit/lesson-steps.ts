import { type Line, linesOf, type Mark, type Puzzle, SHIP, WATER } from '../../../puzzle/puzzle.js';

// # # # ~
// ~ ~ ~ ~
// < # ~ ~
// ~ ~ ~ #
export const LESSON: Puzzle = {
  width: 4,
  height: 4,
  fleet: [3, 2, 1],
  rows: [3, 0, 2, 1],
  columns: [2, 2, 1, 1],
  givens: Array.from({ length: 16 }, (_, index) => (index === 8 ? '<' : '.')),
};

export interface LessonStep {
  readonly name: 'count' | 'piece' | 'apart' | 'fill' | 'alone';
  /** The step is done when all these cells have the mark. */
  readonly cells: readonly number[];
  readonly mark: Mark;
  /** The line whose count is pointed at. */
  readonly line?: Line;
}

const ROWS = linesOf(LESSON);

export const STEPS: readonly LessonStep[] = [
  { name: 'count', cells: ROWS[1].cells, mark: WATER, line: ROWS[1] },
  { name: 'piece', cells: [9], mark: SHIP },
  { name: 'apart', cells: [10, 12, 13, 14], mark: WATER },
  { name: 'fill', cells: [15], mark: SHIP, line: ROWS[3] },
  { name: 'alone', cells: [0, 1, 2], mark: SHIP },
];

/** Water that no step asks for, but that the counts may fill in. */
export const SPARE: readonly number[] = [3, 11];

/** The first step that the marks leave undone. */
export function stepOf(marks: readonly Mark[]): LessonStep | undefined {
  return STEPS.find(({ cells, mark }) => cells.some((index) => marks[index] !== mark));
}
