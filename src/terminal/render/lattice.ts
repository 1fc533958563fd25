import { type Cell, columnOf, rowOf } from '../../game/cell.js';
import type { Size } from '../../game/grid.js';

export type Ink = (text: string) => string;

/** Cells with one heavy line around them all. */
export interface Ring {
  readonly cells: readonly Cell[];
  readonly ink: Ink;
}

/** Where lines meet. A sign's place counts 1 for an arm to the left, 2 up, 4 to the right and 8 down. */
const LIGHT = ' ╴╵┘╶─└┴╷┐│┤┌┬├┼';
const HEAVY = ' ╸╹┛╺━┗┻╻┓┃┫┏┳┣╋';
const ACROSS = 5;
const UPRIGHT = 10;

type Place = readonly [column: number, row: number];
/** The ring that is drawn between two cells, or the plain rule, or nothing. */
type Edge = Ring | 'rule' | undefined;

/** The lines between large cells, each asked for by the cell to its right or below it. Later rings cover earlier ones. */
export class Lattice {
  readonly #size: Size;
  readonly #rings: readonly Ring[];
  readonly #ink: Ink;

  constructor(size: Size, rings: readonly Ring[], ink: Ink) {
    this.#size = size;
    this.#rings = rings;
    this.#ink = ink;
  }

  above(column: number, row: number, length: number): string {
    return this.#stroke(this.#between([column, row - 1], [column, row]), ACROSS, length);
  }

  leftOf(column: number, row: number): string {
    return this.#stroke(this.#between([column - 1, row], [column, row]), UPRIGHT, 1);
  }

  /** A cell's top left corner. A diagonal ship is joined through its corners. */
  corner(column: number, row: number): string {
    const around: Place[] = [
      [column - 1, row],
      [column - 1, row - 1],
      [column, row - 1],
      [column, row],
    ];
    const [rising, falling] = ['1010', '0101'].map((held) =>
      this.#rings.findLast((ring) => around.map((place) => Number(holds(ring, place))).join('') === held),
    );
    if (rising) return rising.ink(falling ? '╳' : '╱');
    if (falling) return falling.ink('╲');
    const arms = around.map((place, turn) => this.#between(place, around[(turn + 1) % 4]));
    const ring = this.#rings.findLast((each) => arms.includes(each));
    const sign = arms.reduce((sum, arm, turn) => (arm && (!ring || arm !== 'rule') ? sum + (1 << turn) : sum), 0);
    return ring ? ring.ink(HEAVY[sign]) : this.#ink(LIGHT[sign]);
  }

  #between(...sides: [Place, Place]): Edge {
    const { width, height } = this.#size;
    const ring = this.#rings.findLast((each) => sides.some((side) => holds(each, side)));
    if (ring) return sides.every((side) => holds(ring, side)) ? undefined : ring;
    return sides.some(([column, row]) => column >= 0 && column < width && row >= 0 && row < height)
      ? 'rule'
      : undefined;
  }

  #stroke(edge: Edge, sign: number, length: number): string {
    if (!edge) return ' '.repeat(length);
    return edge === 'rule' ? this.#ink(LIGHT[sign].repeat(length)) : edge.ink(HEAVY[sign].repeat(length));
  }
}

function holds({ cells }: Ring, [column, row]: Place): boolean {
  return cells.some((cell) => columnOf(cell) === column && rowOf(cell) === row);
}
