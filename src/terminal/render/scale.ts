import { type Cell, makeCell } from '../../game/cell.js';
import type { Size } from '../../game/grid.js';
import { GUTTER } from './layout.js';

/** A terminal's window, in characters. */
export interface Window {
  readonly columns: number;
  readonly rows: number;
}

/** Columns that the rows' labels take. The columns' labels take one line. */
export const LABEL = 2;
/** The height for which the screens are laid out with small cells. */
export const USUAL_ROWS = 24;
/** Lines that a screen wants besides a board's cells: what a board of ten rows leaves of the usual window. */
export const AROUND_BOARD = 14;
/** Lines to a cell, at most. Beyond this the eye no longer takes in both boards. */
const LARGEST = 5;
/** The widest that the list under a small board gets: half of 80 columns. */
const LIST = 38;

/** The room that a cell takes on the screen, and so where each cell of a board lies. */
export class Scale {
  static readonly SMALL = new Scale(1);
  readonly rows: number;
  readonly columns: number;
  /** Whether lines are ruled around the cells. A cell's room includes those above it and to its left. */
  readonly ruled: boolean;

  constructor(rows: number) {
    this.rows = rows;
    this.ruled = rows > 1;
    // A character is about twice as tall as it is wide.
    this.columns = this.ruled ? rows * 2 : 3;
  }

  /** The largest at which two boards stand abreast. The game has no say in it, so that the boards stay still. */
  static fitting(size: Size, { columns, rows }: Window): Scale {
    for (let lines = LARGEST; lines > 1 && rows > USUAL_ROWS; lines--) {
      const scale = new Scale(lines);
      if (scale.widthOf(size) * 2 + GUTTER <= columns && scale.heightOf(size) + AROUND_BOARD <= rows) return scale;
    }
    return Scale.SMALL;
  }

  /** With the rows' labels. */
  widthOf({ width }: Size): number {
    return LABEL + width * this.columns + Number(this.ruled);
  }

  /** Without the columns' labels. */
  heightOf({ height }: Size): number {
    return height * this.rows + Number(this.ruled);
  }

  /** Of a board with its heading and list. It is fixed, to keep the right-hand board still as the lists shrink. */
  panelWidth(size: Size, columns: number): number {
    return Math.max(this.widthOf(size), Math.min(LIST, (columns - GUTTER) >> 1));
  }

  /** The cell at a character of a drawn board, counted from zero at the corner of its labels. */
  cellAt({ width, height }: Size, x: number, y: number): Cell | undefined {
    const [column, row] = [Math.floor((x - LABEL) / this.columns), Math.floor((y - 1) / this.rows)];
    return column >= 0 && column < width && row >= 0 && row < height ? makeCell(column, row) : undefined;
  }
}
