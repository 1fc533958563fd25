import { type Cell, cellAt, columnOf, makeCell, rowOf } from './cell.js';

export type Direction = 'right' | 'down';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Cells of a grid where a ship could lie. */
export interface Berth {
  /** Its first cell in reading order. */
  readonly at: Cell;
  /** None for a shaped or diagonal berth. */
  readonly direction: Direction | undefined;
  /** In reading order. */
  readonly cells: readonly Cell[];
  /** The same cells by number, for loops over typed arrays. */
  readonly indexes: readonly number[];
  /** The cells that touch it, corners included, by number. */
  readonly halo: readonly number[];
  /** Its first and last columns and rows, counting from zero. */
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Lists of berths are large, and a server meets every size of board and ship. */
const LISTS_KEPT = 64;
/** Room for every berth of the usual boards. */
const BERTHS_KEPT = 4096;

/** The geometry of a board. Cells are numbered in reading order. */
export class Grid implements Size {
  static readonly #known = new Map<number, Grid>();
  static readonly #berths = new Map<number, readonly Berth[]>();
  static readonly #shared = new Map<string, Berth>();
  readonly width: number;
  readonly height: number;
  readonly cells: readonly Cell[];
  readonly #indexes: ReadonlyMap<Cell, number>;

  private constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.cells = Array.from({ length: width * height }, (_, i) => cellAt({ width }, i));
    this.#indexes = new Map(this.cells.map((cell, index) => [cell, index]));
  }

  /** Grids are shared, one for each size. */
  static of(size: Size): Grid {
    const key = size.width * 100 + size.height;
    const grid = Grid.#known.get(key) ?? new Grid(size);
    Grid.#known.set(key, grid);
    return grid;
  }

  contains(cell: Cell): boolean {
    return this.#indexes.has(cell);
  }

  /** The cell's number, or -1 off the grid. */
  indexOf(cell: Cell): number {
    return this.#indexes.get(cell) ?? -1;
  }

  /** The cell so many columns and rows away, stopping at the edge. */
  step(cell: Cell, columns: number, rows: number): Cell {
    const clamp = (value: number, limit: number): number => Math.max(0, Math.min(limit - 1, value));
    return makeCell(clamp(columnOf(cell) + columns, this.width), clamp(rowOf(cell) + rows, this.height));
  }

  /** The straight berth that starts at a cell, unless it runs off the grid. */
  berth(at: Cell, direction: Direction, length: number): Berth | undefined {
    if (!this.contains(at)) return undefined;
    const [left, top] = [columnOf(at), rowOf(at)];
    const right = direction === 'right' ? left + length - 1 : left;
    const bottom = direction === 'right' ? top : top + length - 1;
    if (right >= this.width || bottom >= this.height) return undefined;

    const indexes: number[] = [];
    const halo: number[] = [];
    for (let row = Math.max(top - 1, 0); row <= Math.min(bottom + 1, this.height - 1); row++) {
      for (let column = Math.max(left - 1, 0); column <= Math.min(right + 1, this.width - 1); column++) {
        const inside = row >= top && row <= bottom && column >= left && column <= right;
        (inside ? indexes : halo).push(row * this.width + column);
      }
    }
    return { at, direction, cells: indexes.map((index) => this.cells[index]), indexes, halo, left, right, top, bottom };
  }

  /** The berth on some cells of the grid, given by number in any order. */
  berthOn(numbers: readonly number[]): Berth {
    const indexes = numbers.toSorted((a, b) => a - b);
    const columns = indexes.map((index) => index % this.width);
    const rows = indexes.map((index) => Math.floor(index / this.width));
    const [left, right] = [Math.min(...columns), Math.max(...columns)];
    const [top, bottom] = [Math.min(...rows), Math.max(...rows)];
    const singles = this.berths(1);
    const near = new Set<number>();
    for (const index of indexes) for (const other of singles[index].halo) near.add(other);
    for (const index of indexes) near.delete(index);
    const halo = [...near].sort((a, b) => a - b);
    const cells = indexes.map((index) => this.cells[index]);
    const upright = left === right ? 'down' : undefined;
    const direction = top === bottom ? 'right' : upright;
    return { at: cells[0], direction, cells, indexes, halo, left, right, top, bottom };
  }

  /** Like `berth`, for keeping: thousands of games on a server then hold the same few. */
  sharedBerth(at: Cell, direction: Direction, length: number): Berth | undefined {
    const key = `${this.width} ${this.height} ${at} ${direction} ${length}`;
    const berth = Grid.#shared.get(key) ?? this.berth(at, direction, length);
    if (Grid.#shared.size >= BERTHS_KEPT) Grid.#shared.clear();
    if (berth) Grid.#shared.set(key, berth);
    return berth;
  }

  /** Every straight berth of a length, in reading order. A single cell counts once, as lying to the right. */
  berths(length: number): readonly Berth[] {
    const key = (this.width * 100 + this.height) * 100 + length;
    let berths = Grid.#berths.get(key);
    if (!berths) {
      const directions: Direction[] = length > 1 ? ['right', 'down'] : ['right'];
      berths = this.cells.flatMap((at) => directions.flatMap((direction) => this.berth(at, direction, length) ?? []));
      if (Grid.#berths.size >= LISTS_KEPT) Grid.#berths.clear();
      Grid.#berths.set(key, berths);
    }
    return berths;
  }
}

/** Callers get a grid as `[row][column]`, where the rooms keep one list in reading order. */
export function inRows<Item>({ width, height }: Size, items: readonly Item[]): Item[][] {
  return Array.from({ length: height }, (_, row) => items.slice(row * width, (row + 1) * width));
}
