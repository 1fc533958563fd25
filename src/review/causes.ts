import { berthsOf } from '../game/berths.js';
import { type Cell, columnOf, rowOf } from '../game/cell.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { gatherEvidence, isSimple } from '../knowledge/evidence.js';
import { proofsOf } from '../knowledge/proofs.js';
import { wreckedCells } from '../knowledge/wrecks.js';
import type { Fault } from './judgement.js';

/** Why a costly shot was costly, and the earlier shots that show it. `chanceOf` is the opinion before the turn. */
export function causeOf(
  known: TargetingGrid,
  cell: Cell,
  better: Cell,
  chanceOf: (cell: Cell) => number,
  volley: readonly Cell[],
): Omit<Fault, 'betterChance'> {
  const evidence = gatherEvidence(known);
  const { grid, rules, groups, struck } = evidence;
  const proven = isSimple(evidence) ? [] : proofsOf(known).cells;
  const hits = known.answers.map((answer) => answer.cell).filter((shot) => struck[grid.indexOf(shot)] || proven[grid.indexOf(shot)] === 'ship');
  if (known.isKnownEmpty(cell)) return { code: 'known-empty', better, because: hits.filter((hit) => touches(hit, cell)) };

  const isWall = (near: Cell): boolean => {
    const answer = known.answerAt(near);
    if (answer?.outcome === 'unknown') return known.reports.some(({ cells, hits }) => hits === 0 && cells.includes(near)) || proven[grid.indexOf(near)] === 'water';
    return answer !== undefined || known.isKnownEmpty(near);
  };
  const afloat = groups.flatMap(({ sunk, berths }) => (sunk ? [] : berths));
  const index = grid.indexOf(cell);
  if (proven[index] === 'water' || !afloat.some(({ indexes }) => indexes.includes(index)))
    return { code: 'no-fit', better, because: walls(known, cell, isWall) };

  const wrecked = wreckedCells(evidence);
  const unfinished = afloat.filter(({ cells }) => cells.some((part) => !known.answerAt(part)));
  const wounds = hits.filter((hit) => !wrecked.has(grid.indexOf(hit)) && unfinished.some(({ cells }) => cells.includes(hit)));
  const onWounded = new Set(unfinished.flatMap(({ cells }) => (cells.some((part) => wounds.includes(part)) ? cells : [])));
  const beside = (a: Cell, b: Cell): boolean => (rules.diagonal ? touches(a, b) : distance(a, b) === 1);
  const besideWound = (near: Cell): boolean => wounds.some((wound) => beside(wound, near));
  const passedOver = [...onWounded].filter(
    (near) => besideWound(near) && !known.answerAt(near) && !volley.includes(near) && chanceOf(near) > chanceOf(cell),
  );
  const neighbours = volley.filter((other) => beside(other, cell));
  if (passedOver.length === 0 && neighbours.length > 0) return { code: 'bunched', better, because: neighbours };
  if (passedOver.length === 0) return { code: 'cramped', better, because: walls(known, cell, isWall) };
  const likeliest = passedOver.reduce((a, b) => (chanceOf(b) > chanceOf(a) ? b : a));
  const code = besideWound(cell) ? 'wrong-side' : 'left-wounded';
  // The lesson is about the wounded ship, even where hunting for a smaller one would have been as good.
  return { code, better: passedOver.includes(better) ? better : likeliest, because: wounds };
}

/** In steps across and down, squared: 1 between cells that share a side, and 2 between those that share a corner. */
function distance(a: Cell, b: Cell): number {
  return (columnOf(a) - columnOf(b)) ** 2 + (rowOf(a) - rowOf(b)) ** 2;
}

function touches(a: Cell, b: Cell): boolean {
  return a !== b && distance(a, b) <= 2;
}

/** For each way that a ship afloat might lie through the cell, the nearest thing in its way. */
function walls({ rules, enemyAfloat }: TargetingGrid, cell: Cell, isWall: (cell: Cell) => boolean): Cell[] {
  const through = enemyAfloat.flatMap((kind) => berthsOf(rules, kind).filter(({ cells }) => cells.includes(cell)));
  const nearest = through.flatMap(({ cells }) =>
    cells.filter(isWall).sort((a, b) => distance(a, cell) - distance(b, cell)).slice(0, 1),
  );
  return [...new Set(nearest)];
}
