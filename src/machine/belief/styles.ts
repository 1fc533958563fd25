import { berthsOf, type Placement } from '../../game/berths.js';
import type { Berth, Size } from '../../game/grid.js';
import { drawBerths } from '../../game/random-fleet.js';
import type { Random } from '../../game/random.js';
import { countKinds, type Rules, type ShipKind } from '../../game/rules.js';

/** Where a cell lies. */
interface CellLocation {
  /** In cells, from the nearest side and from the nearest top or bottom. */
  readonly across: number;
  readonly down: number;
  /** From 0 to 1, left to right and top to bottom. */
  readonly x: number;
  readonly y: number;
}

/** A habit of placing ships. A fleet is as likely as the product of the weights of the cells it covers. */
export interface Style {
  weigh(location: CellLocation): number;
  /** Whether ships keep apart even where they need not. */
  readonly apart: boolean;
}

/**
 * One triangle of a quarter of the board, from the corner in. The weights make each cell as often used as in
 * 56,837 games by people (cliambrown/battleship-data, MIT). That data has no whole fleets, so this is a model.
 */
const PEOPLE = [
  [1.941],
  [1.198, 1.077],
  [1.046, 0.999, 0.95],
  [0.974, 1.008, 0.891, 0.883],
  [1.059, 0.935, 0.87, 0.85, 0.887],
];

function asPeople({ across, down }: CellLocation): number {
  return PEOPLE[Math.min(4, Math.max(across, down))][Math.min(4, across, down)];
}

export const STYLES = {
  uniform: { weigh: () => 1, apart: false },
  people: { weigh: asPeople, apart: false },
  edge: { weigh: ({ across, down }) => Number(across === 0 || down === 0), apart: false },
  apart: { weigh: () => 1, apart: true },
} as const satisfies Record<string, Style>;

const HUDDLE_REACH = 0.36;
const HUDDLE_OFFSET = 0.24;

/** Ships drawn together towards one side. The weights fall off softly, so that these fit clumps and halves of any shape. */
export const HUDDLES: readonly Style[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
].map(([right, lower]) => ({
  weigh: ({ x, y }) => fade(x - 0.5 - right * HUDDLE_OFFSET) * fade(y - 0.5 - lower * HUDDLE_OFFSET),
  apart: false,
}));

/** Nearly exp(−d⁴), by arithmetic that gives the same bits on every machine. */
function fade(distance: number): number {
  const square = (distance / HUDDLE_REACH) * (distance / HUDDLE_REACH);
  const fourth = square * square;
  return 1 / (1 + fourth * (1 + fourth / 2));
}

export function cellWeights({ width, height }: Size, style: Style): Float64Array {
  return Float64Array.from({ length: width * height }, (_, index) => {
    const [column, row] = [index % width, Math.floor(index / width)];
    return style.weigh({
      across: Math.min(column, width - 1 - column),
      down: Math.min(row, height - 1 - row),
      x: (column + 0.5) / width,
      y: (row + 0.5) / height,
    });
  });
}

export function berthWeight({ indexes }: Berth, weights: Float64Array): number {
  let weight = 1;
  for (let step = 0; step < indexes.length; step++) weight *= weights[indexes[step]];
  return weight;
}

/** Draws a fleet by the weights of its berths, unless the board is too crowded for that. */
export function drawFleet(
  rules: Rules,
  random: Random,
  weigh: (berth: Berth, kind: ShipKind) => number,
): Placement[] | undefined {
  const running = new Map<string, number[]>();
  for (const kind of countKinds(rules.fleet)) {
    let total = 0;
    const totals = berthsOf(rules, kind).map((berth) => {
      total += weigh(berth, kind);
      return total;
    });
    if (!total) return undefined;
    running.set(kind.name, totals);
  }
  return drawBerths(rules, (kind) => {
    const totals = running.get(kind.name)!;
    const mark = random.fraction() * totals[totals.length - 1];
    let [low, high] = [0, totals.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (totals[middle] > mark) high = middle;
      else low = middle + 1;
    }
    return berthsOf(rules, kind)[low];
  });
}

export function drawInStyle(rules: Rules, random: Random, style: Style): Placement[] | undefined {
  const weights = cellWeights(rules, style);
  return drawFleet(style.apart ? { ...rules, touching: false } : rules, random, (berth) => berthWeight(berth, weights));
}
