import { type Cell, columnLetter } from '../../game/cell.js';
import type { Grid } from '../../game/grid.js';
import type { Rules } from '../../game/rules.js';
import { berthOf, type Placement } from '../../game/ship.js';
import type { TargetingGrid } from '../../game/targeting-grid.js';
import type { Palette } from './palette.js';

type Ink = (text: string) => string;

interface Square {
  sign: string;
  /** The characters to the left and right of the sign, which carry outlines and marks. */
  frame: string;
  ink: Ink;
  frameInk: Ink;
  lit?: boolean;
}

/** A grid being drawn, three characters a cell. Later layers cover earlier ones. */
export class Board {
  readonly #grid: Grid;
  readonly #palette: Palette;
  readonly #squares: Square[];

  constructor(grid: Grid, palette: Palette) {
    this.#grid = grid;
    this.#palette = palette;
    this.#squares = grid.cells.map(() => ({ sign: '=', frame: '  ', ink: palette.blue, frameInk: palette.white }));
  }

  /** Each ship has a bow and a stern, so that touching ships stay apart to the eye. */
  ships(rules: Rules, ships: readonly Placement[], ink: Ink = this.#palette.green, sign: string = '#'): this {
    for (const ship of ships) {
      const cells = berthOf(rules, ship)?.cells ?? [];
      const [bow, middle, stern] = ship.direction === 'right' ? ['<-', '--', '->'] : ['/\\', '||', '\\/'];
      cells.forEach((cell, step) => {
        const frame = cells.length === 1 ? '()' : step === 0 ? bow : step === cells.length - 1 ? stern : middle;
        this.#paint(cell, { sign, frame, ink, frameInk: ink });
      });
    }
    return this;
  }

  shots(targeting: TargetingGrid): this {
    const { white, red, blue, hitSign, missSign } = this.#palette;
    for (const cell of this.#grid.cells) {
      const outcome = targeting.answerAt(cell)?.outcome;
      if (outcome) this.#paint(cell, outcome === 'miss' ? { sign: missSign, ink: white } : { sign: hitSign, ink: red });
      else if (targeting.isKnownEmpty(cell)) this.#paint(cell, { sign: '.', ink: blue });
    }
    return this;
  }

  bracket(cells: readonly Cell[]): this {
    for (const cell of cells) this.#paint(cell, { frame: '[]', frameInk: this.#palette.yellow });
    return this;
  }

  /** Cells called for a volley that is not yet fired. */
  called(cells: readonly Cell[]): this {
    for (const cell of cells) this.#paint(cell, { sign: '?', frame: '  ', ink: this.#palette.yellow });
    return this;
  }

  cursor(cell: Cell | undefined): this {
    if (cell) this.#paint(cell, { frame: '><', frameInk: this.#palette.cyan, lit: true });
    return this;
  }

  /** Puts three characters in a cell. */
  label(cell: Cell, text: string, ink: Ink): this {
    const [left, sign, right] = text;
    this.#paint(cell, { sign, frame: left + right, ink, frameInk: ink });
    return this;
  }

  /** The background is dark, so that white shows on a light terminal. */
  draw(): string[] {
    const { white, bgBlack, bold } = this.#palette;
    const { width, height } = this.#grid;
    const lines = [white(`  ${Array.from({ length: width }, (_, column) => ` ${columnLetter(column)} `).join('')}`)];
    for (let row = 0; row < height; row++) {
      const squares = this.#squares.slice(row * width, (row + 1) * width).map(({ sign, frame, ink, frameInk, lit }) => {
        const text = frame === '  ' ? ink(` ${sign} `) : frameInk(frame[0]) + ink(sign) + frameInk(frame[1]);
        return lit ? bold(text) : text;
      });
      lines.push(white(String(row + 1).padStart(2)) + squares.join(''));
    }
    return lines.map((line) => bgBlack(line));
  }

  #paint(cell: Cell, change: Partial<Square>): void {
    if (this.#grid.contains(cell)) Object.assign(this.#squares[this.#grid.indexOf(cell)], change);
  }
}
