import { berthOf } from '../game/berths.js';
import type { Cell } from '../game/cell.js';
import type { AimingRefusal } from '../game/refusal.js';
import { accept, type Result } from '../game/result.js';
import { isHit, isReport, otherSeat, type Shot } from '../game/shot.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { type Call, callsOf } from '../game/turns.js';
import type { Appraisal } from '../machine/volley.js';
import { Counsel } from './advice.js';
import { Clues } from './causes.js';
import { priceCall } from './cost.js';
import { type Fault, gradeOf, isJudged, type Judgement, knownAt, type Played } from './judgement.js';

export type { Played } from './judgement.js';

/** Judges the shots one by one. It is quick, since the chances are only estimates: `withOdds` makes them exact. */
export function* judgeShots(played: Played): Generator<Judgement> {
  const calls = callsOf(played);
  for (const call of calls) {
    if (isJudged(played, call.by)) yield* judgeCall(played, call, knownAt(played, calls, call.by, call.start));
  }
}

/** What another cell would have cost in the place of one shot. */
export function judgeTry(
  played: Played,
  index: number,
  cell: Cell,
): Result<{ cost: number; sound: boolean; chance: number }, AimingRefusal> {
  const calls = callsOf(played);
  const { by, start, cells, size } = calls.findLast((call) => call.start <= index)!;
  const known = knownAt(played, calls, by, start);
  const place = index - start;
  const aimed = known.checkAim([...cells.toSpliced(place, 1), cell]);
  if (!aimed.ok) return aimed;
  const counsel = new Counsel(known, size);
  const { cost } = priceCall(counsel, cells.with(place, cell))[place];
  return accept({
    cost,
    sound: gradeOf(cost) === 'sound',
    chance: estimatedChances(known, counsel.opinion)[known.grid.indexOf(cell)],
  });
}

function judgeCall(played: Played, call: Call, known: TargetingGrid): Judgement[] {
  const { start, cells: volley, size } = call;
  const counsel = new Counsel(known, size);
  const chances = estimatedChances(known, counsel.opinion);
  const chanceOf = (cell: Cell): number => chances[known.grid.indexOf(cell)];
  const best = known.openCells.reduce(
    (a, b) => (chanceOf(b) > chanceOf(a) + 1e-12 ? b : a),
    known.openCells[0] ?? volley[0],
  );
  let clues: Clues | undefined;

  function faultAt(step: number, better: Cell): Fault {
    clues ??= new Clues(counsel);
    const cause = clues.causeOf(volley[step], better, volley.toSpliced(step, 1));
    return { ...cause, better, betterChance: chanceOf(better) };
  }

  return priceCall(counsel, volley).map(({ cost, blindCost, better }, step) => {
    const shot = played.shots[start + step];
    const fault = better && gradeOf(cost) !== 'sound' ? faultAt(step, better) : undefined;
    const odds = { chance: chanceOf(shot.cell), best, bestChance: chanceOf(best), exact: false, chances };
    const place = { index: start + step, turnStart: start, volley };
    return { ...shot, ...place, ...odds, hit: hitOf(played, call, shot), cost, blindCost, fault };
  });
}

function hitOf({ rules, fleets, ending }: Played, { told }: Call, shot: Shot): number {
  const report = told.find(isReport);
  if (!report) return Number(isHit(shot));
  const fleet = ending && fleets?.[otherSeat(shot.by)];
  if (!fleet) return report.hits / report.cells.length;
  return Number(fleet.some((ship) => berthOf(rules, ship)!.cells.includes(shot.cell)));
}

function estimatedChances(known: TargetingGrid, { chances }: Appraisal): number[] {
  return known.grid.cells.map((cell, index) => {
    const answer = known.answerAt(cell);
    return answer && answer.outcome !== 'unknown' ? Number(isHit(answer)) : Math.min(1, chances[index]);
  });
}
