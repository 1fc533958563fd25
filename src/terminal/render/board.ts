import type { Cell } from '../../game/cell.js';
import type { Berth, Grid } from '../../game/grid.js';
import { headsOf } from '../../game/lettering.js';
import type { Picture, Square } from '../../play/picture.js';
import { outlineOf } from './outline.js';
import type { Palette } from './palette.js';

type Ink = (text: string) => string;

/** A cell's three characters. */
interface Tile {
  /** One of two characters covers the right of the frame. */
  sign: string;
  /** The characters to the left and right of the sign, which carry outlines and marks. */
  frame: string;
  ink: Ink;
  frameInk: Ink;
  glow?: Ink;
}

/** A picture being drawn, three characters a cell. Later layers cover earlier ones. */
export class Board {
  readonly #grid: Grid;
  readonly #palette: Palette;
  readonly #tiles: Tile[];

  constructor({ grid, ships, squares }: Picture, palette: Palette) {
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
    const frames = outlineOf(cells);
    cells.forEach((cell, step) => this.#paint(cell, { sign, frame: frames[step], ink, frameInk: ink }));
  }

  cursor(cell: Cell): void {
    this.#paint(cell, { frame: '><', frameInk: this.#palette.cyan, glow: this.#palette.bold });
  }

  /** The background is dark, so that white shows on a light terminal. */
  draw(letterRows: boolean = false): string[] {
    const { white, bgBlack } = this.#palette;
    const { width, height } = this.#grid;
    const { columnHead, rowHead } = headsOf(letterRows);
    const heads = Array.from({ length: width }, (_, column) => `${columnHead(column).padStart(2)} `);
    const lines = [white(`  ${heads.join('')}`)];
    for (let row = 0; row < height; row++) {
      const tiles = this.#tiles.slice(row * width, (row + 1) * width).map(({ sign, frame, ink, frameInk, glow }) => {
        const [left, right] = sign.length > 1 ? frame[0] : frame;
        const text =
          frame === '  ' ? ink(` ${sign}`.padEnd(3)) : frameInk(left) + ink(sign) + (right ? frameInk(right) : '');
        return glow ? glow(text) : text;
      });
      lines.push(white(rowHead(row).padStart(2)) + tiles.join(''));
    }
    return lines.map((line) => bgBlack(line));
  }

  /** The number has an outline before it, or else what is proven: X for a hit, and for a miss a dot, as o would read as 0. */
  #number({ cell, mark, last }: Square, volley: number): void {
    const { blueBright, bold } = this.#palette;
    const { frame, ink: markInk } = this.#tiles[this.#grid.indexOf(cell)];
    const ink = mark === 'miss' ? blueBright : markInk;
    const proof = mark === 'miss' ? '. ' : 'X ';
    // A cell has room for two digits.
    this.#paint(cell, { sign: String(volley).slice(-2), ink, glow: last ? bold : undefined });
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
  return { sign, frame: left + right, ink, frameInk: ink };
}
