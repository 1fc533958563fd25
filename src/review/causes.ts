import type { Cell } from '../game/cell.js';
import { Grid } from '../game/grid.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { findWrecks, sureCells } from '../game/wrecks.js';
import { gatherEvidence } from '../knowledge/evidence.js';
import type { Fault } from './judgement.js';

const WAYS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** Why a costly shot was costly, and the earlier shots that show it. `chanceOf` is the opinion before the turn. */
export function causeOf(
  known: TargetingGrid,
  cell: Cell,
  better: Cell,
  chanceOf: (cell: Cell) => number,
  volley: readonly Cell[],
): Omit<Fault, 'betterChance'> {
  if (known.isKnownEmpty(cell))
    return { code: 'known-empty', better, because: around(known, cell).filter((near) => isHit(known, near)) };
  const { grid, groups, struck } = gatherEvidence(known);
  const afloat = groups.flatMap(({ sunk, berths }) => (sunk ? [] : berths));
  const index = grid.indexOf(cell);
  if (!afloat.some(({ indexes }) => indexes.includes(index)))
    return { code: 'no-fit', better, because: walls(known, cell) };

  const wrecked = new Set(findWrecks(known).flatMap(sureCells));
  const wounds = known.answers
    .filter(({ outcome, cell: hit }) => outcome === 'hit' && !wrecked.has(hit))
    .map((answer) => answer.cell);
  const beside = (centre: Cell): Cell[] => WAYS.map(([columns, rows]) => known.grid.step(centre, columns, rows));
  const onWounded = new Set<number>();
  for (const { indexes } of afloat) {
    if (indexes.some((part) => struck[part])) for (const part of indexes) onWounded.add(part);
  }
  const finishing = wounds.flatMap(beside).filter((near) => onWounded.has(grid.indexOf(near)));
  const passedOver = finishing.filter(
    (near) => !known.answerAt(near) && !volley.includes(near) && chanceOf(near) > chanceOf(cell),
  );
  const neighbours = beside(cell).filter((near) => near !== cell && volley.includes(near));
  if (passedOver.length === 0 && neighbours.length > 0) return { code: 'bunched', better, because: neighbours };
  if (passedOver.length === 0) return { code: 'cramped', better, because: walls(known, cell) };
  const likeliest = passedOver.reduce((a, b) => (chanceOf(b) > chanceOf(a) ? b : a));
  const code = wounds.flatMap(beside).includes(cell) ? 'wrong-side' : 'left-wounded';
  // The lesson is about the wounded ship, even where hunting for a smaller one would have been as good.
  return { code, better: passedOver.includes(better) ? better : likeliest, because: wounds };
}

function isHit(known: TargetingGrid, cell: Cell): boolean {
  return (known.answerAt(cell)?.outcome ?? 'miss') !== 'miss';
}

function around({ rules, grid }: TargetingGrid, cell: Cell): Cell[] {
  const { halo } = Grid.of(rules).berths(1)[grid.indexOf(cell)];
  return halo.map((index) => grid.cells[index]);
}

/** In each direction, the nearest shot or known water that a ship through the cell could have reached. */
function walls(known: TargetingGrid, cell: Cell): Cell[] {
  const reach = Math.max(...known.enemyAfloat.map(({ size }) => size)) - 1;
  return WAYS.flatMap(([columns, rows]) => {
    const line = Array.from({ length: reach }, (_, step) =>
      known.grid.step(cell, columns * (step + 1), rows * (step + 1)),
    );
    return line.find((near) => known.answerAt(near) || known.isKnownEmpty(near)) ?? [];
  });
}
