import type { Cell } from '../game/cell.js';
import type { AimingRefusal } from '../game/refusal.js';
import { accept, type Result } from '../game/result.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import type { Appraisal } from '../machine/volley.js';
import { causeOf } from './causes.js';
import { priceVolley } from './cost.js';
import { gradeOf, isJudged, type Judgement, type Played, turnAt } from './judgement.js';

export type { Played } from './judgement.js';

/** Judges the shots one by one. It is quick, since the chances are only estimates: `withOdds` makes them exact. */
export function* judgeShots(played: Played): Generator<Judgement> {
  for (let index = 0; index < played.shots.length; index++) {
    if (!isJudged(played, played.shots[index].by)) continue;
    const judged = judgeTurn(played, index);
    yield* judged;
    index += judged.length - 1;
  }
}

/** What another cell would have cost in the place of one shot. */
export function judgeTry(
  played: Played,
  index: number,
  cell: Cell,
): Result<{ cost: number; sound: boolean; chance: number }, AimingRefusal> {
  const { start, known, volley, size } = turnAt(played, index);
  const tried = [...volley.toSpliced(index - start, 1), cell];
  const aimed = known.checkAim(tried);
  if (!aimed.ok) return aimed;
  const { prices, opinion } = priceVolley(known, tried, size);
  const { cost } = prices.get(cell)!;
  return accept({
    cost,
    sound: gradeOf(cost) === 'sound',
    chance: estimatedChances(known, opinion)[known.grid.indexOf(cell)],
  });
}

function judgeTurn(played: Played, index: number): Judgement[] {
  const { start, known, volley, size } = turnAt(played, index);
  const { prices, opinion } = priceVolley(known, volley, size);
  const chances = estimatedChances(known, opinion);
  const chanceOf = (cell: Cell): number => chances[known.grid.indexOf(cell)];
  const best = known.openCells.reduce(
    (a, b) => (chanceOf(b) > chanceOf(a) + 1e-12 ? b : a),
    known.openCells[0] ?? volley[0],
  );
  return volley.map((cell, step) => {
    const { cost, better } = prices.get(cell)!;
    const cause = better && gradeOf(cost) !== 'sound' ? causeOf(known, cell, better, chanceOf, volley) : undefined;
    const fault = cause && { ...cause, betterChance: chanceOf(cause.better) };
    const odds = { chance: chanceOf(cell), best, bestChance: chanceOf(best), exact: false, chances };
    return {
      ...played.shots[start + step],
      index: start + step,
      turnStart: start,
      volley,
      cost,
      ...odds,
      fault,
    };
  });
}

function estimatedChances(known: TargetingGrid, { chances }: Appraisal): number[] {
  return known.grid.cells.map((cell, index) => {
    const answer = known.answerAt(cell);
    return answer ? Number(answer.outcome !== 'miss') : Math.min(1, chances[index]);
  });
}
