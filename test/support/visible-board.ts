import type { Puzzle } from '../../src/puzzle/puzzle.js';

export type Sign = 'open' | 'water' | 'ship';
export type Place = readonly number[];

/** The steps, as columns and rows, in which each given piece may go on. */
const ONWARD: Record<string, string[][]> = {
  o: [[]],
  '<': [['1,0']],
  '>': [['-1,0']],
  '^': [['0,1']],
  v: [['0,-1']],
  m: [
    ['-1,0', '1,0'],
    ['0,-1', '0,1'],
  ],
};

/** What anyone can read off a puzzle's board. It is written plainly, and apart from the product's deduction. */
export class VisibleBoard {
  readonly puzzle: Puzzle;
  readonly signs: readonly Sign[];

  constructor(puzzle: Puzzle, signs: readonly Sign[]) {
    this.puzzle = puzzle;
    this.signs = signs;
  }

  with(ships: Place, water: Place): VisibleBoard {
    const signs = [...this.signs];
    for (const cell of water) if (signs[cell] === 'open') signs[cell] = 'water';
    for (const cell of ships) if (signs[cell] === 'open') signs[cell] = 'ship';
    return new VisibleBoard(this.puzzle, signs);
  }

  all(sign: Sign, cells: Place = [...this.signs.keys()]): number[] {
    return cells.filter((cell) => this.signs[cell] === sign);
  }

  /** A line's printed count, and its ship cells and open cells. */
  line({ kind, number }: { kind: 'row' | 'column'; number: number }): {
    count: number | null;
    ships: number;
    open: number[];
  } {
    const { width, height, rows, columns } = this.puzzle;
    const cells: number[] = [];
    if (kind === 'row') for (let x = 0; x < width; x++) cells.push(number * width + x);
    else for (let y = 0; y < height; y++) cells.push(y * width + number);
    const count = (kind === 'row' ? rows : columns)[number];
    return { count, ships: this.all('ship', cells).length, open: this.all('open', cells) };
  }

  /** The columns and rows from one cell to another. */
  offset(from: number, to: number): [number, number] {
    const { width } = this.puzzle;
    return [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];
  }

  diagonal(one: number, other: number): boolean {
    return this.offset(one, other).every((distance) => Math.abs(distance) === 1);
  }

  around(place: Place): number[] {
    const { width, height } = this.puzzle;
    const [left, top] = this.offset(0, place[0]);
    const [right, bottom] = this.offset(0, place[place.length - 1]);
    const cells: number[] = [];
    for (let y = Math.max(0, top - 1); y <= Math.min(height - 1, bottom + 1); y++)
      for (let x = Math.max(0, left - 1); x <= Math.min(width - 1, right + 1); x++) cells.push(y * width + x);
    return cells.filter((cell) => !place.includes(cell));
  }

  /** Each way in which a given piece can still go on, as its neighbours that would be ship. Nothing, if it shows no shape. */
  waysOn(cell: number): number[][] | undefined {
    const near = this.around([cell]);
    return ONWARD[this.puzzle.givens[cell]]?.flatMap((steps) => {
      const ships = near.filter((other) => steps.includes(this.offset(cell, other).join()));
      const agrees = near.every((other) => this.signs[other] !== (ships.includes(other) ? 'water' : 'ship'));
      return agrees && ships.length === steps.length ? [ships] : [];
    });
  }

  /** How many ships of a length are not yet closed in by water. */
  missing(length: number): number {
    const found = this.#runs(length).filter((place) => this.isFound(place));
    return this.puzzle.fleet.filter((other) => other === length).length - found.length;
  }

  get lengthsLeft(): number[] {
    return [...new Set(this.puzzle.fleet)].filter((length) => this.missing(length) > 0);
  }

  isFound(place: Place): boolean {
    return (
      place.every((cell) => this.signs[cell] === 'ship') &&
      this.around(place).every((cell) => this.signs[cell] === 'water')
    );
  }

  /** Everywhere that a ship of this length lies or seems to fit. */
  placesFor(length: number): Place[] {
    return this.#runs(length).filter((place) => this.#withinCounts(place));
  }

  /** Straight runs on no water and beside no ship, which agree with the given pieces on them. */
  #runs(length: number): Place[] {
    const { width, height } = this.puzzle;
    const runs: number[][] = [];
    for (let first = 0; first < this.signs.length; first++) {
      if (this.signs[first] === 'water') continue;
      const run = (step: number): number[] => [...Array(length).keys()].map((along) => first + along * step);
      if ((first % width) + length <= width) runs.push(run(1));
      if (length > 1 && Math.floor(first / width) + length <= height) runs.push(run(width));
    }
    return runs.filter(
      (run) =>
        run.every((cell) => this.signs[cell] !== 'water' && this.#agrees(cell, run)) &&
        this.around(run).every((cell) => this.signs[cell] !== 'ship'),
    );
  }

  #agrees(cell: number, run: Place): boolean {
    const ways = ONWARD[this.puzzle.givens[cell]];
    if (!ways) return true;
    const along = run.indexOf(cell);
    const next = run.filter((_, other) => Math.abs(other - along) === 1).map((other) => this.offset(cell, other));
    return ways.some((steps) => steps.join() === next.join());
  }

  #withinCounts(place: Place): boolean {
    const added = this.all('open', place).map((cell) => this.offset(0, cell));
    return added.every(([x, y]) => {
      const row = this.line({ kind: 'row', number: y });
      const column = this.line({ kind: 'column', number: x });
      return (
        row.ships + added.filter((other) => other[1] === y).length <= (row.count ?? Infinity) &&
        column.ships + added.filter((other) => other[0] === x).length <= (column.count ?? Infinity)
      );
    });
  }
}
