import type { Cell } from '../../game/cell.js';
import type { Berth, Grid } from '../../game/grid.js';
import { headsOf } from '../../game/lettering.js';
import type { Picture, Square } from '../../play/picture.js';
import { type Ink, Lattice, type Ring } from './lattice.js';
import { outlineOf } from './outline.js';
import type { Palette } from './palette.js';
import { LABEL, Scale } from './scale.js';

/** A cell's three characters. */
interface Tile {
  /** One of two characters covers the right of the frame. */
  sign: string;
  /** The characters to the left and right of the sign, which carry outlines and marks. */
  frame: string;
  ink: Ink;
  frameInk: Ink;
  glow?: Ink;
  /** A figure is written once in a large cell, where any other sign fills it. */
  figure?: boolean;
}

/** A picture being drawn. Later layers cover earlier ones. */
export class Board {
  readonly #grid: Grid;
  readonly #palette: Palette;
  readonly #scale: Scale;
  readonly #tiles: Tile[];
  /** Large cells have their outlines on the lines between them. */
  readonly #rings: Ring[] = [];

  constructor({ grid, ships, squares }: Picture, palette: Palette, scale: Scale = Scale.SMALL) {
    this.#scale = scale;
    this.#grid = grid;
    this.#palette = palette;
    this.#tiles = grid.cells.map(() => ({ sign: '=', frame: '  ', ink: palette.blue, frameInk: palette.white }));
    for (const { berth, sunk } of ships) this.ship(berth, sunk ? palette.magenta : palette.green, '#');
    // Volleys' numbers could not be told from the figures of the odds.
    const numbered = !squares.some(({ odds }) => odds);
    for (const square of squares) {
      const { cell, last, lit, cause, volley } = square;
      this.#paint(cell, this.#tileFor(square));
      if (lit) this.#paint(cell, { frame: '[]', frameInk: palette.yellow, glow: palette.inverse });
      else if (cause) this.#paint(cell, { frame: '{}', frameInk: palette.yellowBright });
      else if (numbered && volley !== undefined) this.#number(square, volley);
      else if (last && volley === undefined) this.#paint(cell, { frame: '[]', frameInk: palette.yellow });
    }
  }

  ship({ cells }: Berth, ink: Ink, sign: string): void {
    const frames = this.#scale.ruled ? cells.map(() => '  ') : outlineOf(cells);
    this.#rings.push({ cells, ink });
    cells.forEach((cell, step) => this.#paint(cell, { sign, frame: frames[step], ink, frameInk: ink }));
  }

  /** Without `arrows`, which would cover a hint's figure, it shows only on large cells. */
  cursor(cell: Cell, arrows: boolean = true): void {
    this.#rings.push({ cells: [cell], ink: this.#palette.cyan });
    if (arrows) this.#paint(cell, { frame: '><', frameInk: this.#palette.cyan, glow: this.#palette.bold });
  }

  /** The background is dark, so that white shows on a light terminal. */
  draw(letterRows: boolean = false): string[] {
    const { white, bgBlack } = this.#palette;
    const { width, height } = this.#grid;
    const { columns, rows, ruled } = this.#scale;
    const { columnHead, rowHead } = headsOf(letterRows);
    const heads = times(width, (column) =>
      columnHead(column)
        .padStart((columns >> 1) + 1)
        .padEnd(columns),
    );
    const body = ruled ? this.#largeCells() : times(height, (row) => this.#tilesIn(row).map(drawSmall).join(''));
    const labelAt = (line: number): string => (line % rows === rows >> 1 ? rowHead(Math.floor(line / rows)) : '');
    return [
      white((' '.repeat(LABEL) + heads.join('')).padEnd(this.#scale.widthOf(this.#grid))),
      ...body.map((cells, line) => white(labelAt(line).padStart(LABEL)) + cells),
    ].map((line) => bgBlack(line));
  }

  #largeCells(): string[] {
    const { width } = this.#grid;
    const { columns, rows } = this.#scale;
    const lattice = new Lattice(this.#grid, this.#rings, this.#palette.gray);
    return times(this.#scale.heightOf(this.#grid), (line) => {
      const [row, within] = [Math.floor(line / rows), line % rows];
      if (within === 0) {
        const rule = times(width, (column) => lattice.corner(column, row) + lattice.above(column, row, columns - 1));
        return rule.join('') + lattice.corner(width, row);
      }
      const cells = this.#tilesIn(row).map(
        (tile, column) => lattice.leftOf(column, row) + drawLarge(tile, columns - 1, within === rows >> 1),
      );
      return cells.join('') + lattice.leftOf(width, row);
    });
  }

  #tilesIn(row: number): Tile[] {
    return this.#tiles.slice(row * this.#grid.width, (row + 1) * this.#grid.width);
  }

  /** The number has an outline before it, or else what is proven: X for a hit, and for a miss a dot, as o would read as 0. */
  #number({ cell, mark, last }: Square, volley: number): void {
    const { blueBright, bold } = this.#palette;
    const { frame, ink: markInk } = this.#tiles[this.#grid.indexOf(cell)];
    const ink = mark === 'miss' ? blueBright : markInk;
    const proof = mark === 'miss' ? '. ' : 'X ';
    // A cell has room for two digits.
    this.#paint(cell, { sign: String(volley).slice(-2), ink, glow: last ? bold : undefined, figure: true });
    if (frame === '  ' && mark !== 'unknown') this.#paint(cell, { frame: proof, frameInk: ink });
  }

  #tileFor({ mark, odds }: Square): Partial<Tile> {
    const { white, red, blue, blueBright, cyan, green, yellow, yellowBright, bold, hitSign, missSign } = this.#palette;
    if (mark === 'miss') return { sign: missSign, ink: white };
    if (mark === 'hit' || mark === 'sunk') return { sign: hitSign, ink: red };
    if (mark === 'unknown') return { sign: '~', ink: yellow };
    if (mark === 'ship') return { sign: '+', ink: green };
    if (mark === 'empty') return { sign: '.', ink: blue };
    if (mark === 'called') return { sign: '?', ink: yellow };
    if (!odds) return {};
    const figure = { 0: '.', 100: '!!' }[odds.percent] ?? String(odds.percent);
    if (odds.advised && odds.chance > 0) return labelled(`*${figure}`, (text) => bold(yellowBright(text)));
    const coldToWarm = [blueBright, cyan, green, yellow];
    return labelled(figure, coldToWarm[Math.min(3, Math.floor(odds.heat ** 2 * 4))]);
  }

  #paint(cell: Cell, change: Partial<Tile>): void {
    Object.assign(this.#tiles[this.#grid.indexOf(cell)], change);
  }
}

function labelled(text: string, ink: Ink): Tile {
  const [left, sign, right] = text.padStart(3);
  return { sign, frame: left + right, ink, frameInk: ink, figure: true };
}

function drawSmall({ sign, frame, ink, frameInk, glow = String }: Tile): string {
  const [left, right] = sign.length > 1 ? frame[0] : frame;
  if (frame === '  ') return glow(ink(` ${sign}`.padEnd(3)));
  return glow(frameInk(left) + ink(sign) + (right ? frameInk(right) : ''));
}

/** One line of the inside of a large cell. */
function drawLarge(tile: Tile, width: number, middle: boolean): string {
  const { sign, frame, ink, frameInk, glow = String, figure } = tile;
  const margin = ' '.repeat((width - 3) / 2);
  if (figure) return middle ? margin + drawSmall(tile) + margin : ' '.repeat(width);
  const fill = sign.repeat(width - 2);
  return glow(frame === '  ' ? ink(` ${fill} `) : frameInk(frame[0]) + ink(fill) + frameInk(frame[1]));
}

function times(count: number, make: (index: number) => string): string[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
