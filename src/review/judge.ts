import type { Cell } from '../game/cell.js';
import type { Rules } from '../game/rules.js';
import { type Shot, shotsBy } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { findWrecks, sureCells } from '../game/wrecks.js';
import { computeOdds, type Odds } from '../odds/odds.js';
import { COSTLY_BELOW, type Fault, type Judgement } from './judgement.js';

export interface Played {
  readonly rules: Rules;
  readonly shots: readonly Shot[];
}

/** Judges the shots one by one, so that a screen can show them as they arrive. Stops at a position too crowded to judge. */
export function* judgeShots({ rules, shots }: Played): Generator<Judgement> {
  let end = 0;
  for (let start = 0; start < shots.length; start = end) {
    end = start + 1;
    while (rules.turns === 'salvo' && shots[end]?.by === shots[start].by) end++;
    const known = new TargetingGrid(rules, shotsBy(shots[start].by, shots.slice(0, start)));
    const odds = oddsFor(known);
    if (!odds?.best) return;
    const { best, chances, exact } = odds;
    const chanceOf = (cell: Cell): number => chances[known.grid.indexOf(cell)];
    const volley = shots.slice(start, end);
    // Only one shot of a volley can take the best cell, so each is held against the best that was left out.
    const passedOver = known.openCells.filter((cell) => !volley.some((shot) => shot.cell === cell));
    const better = passedOver.reduce((a, b) => (chanceOf(b) > chanceOf(a) + 1e-12 ? b : a), passedOver[0]);

    for (const [step, shot] of volley.entries()) {
      const chance = chanceOf(shot.cell);
      const costly = better !== undefined && chance < COSTLY_BELOW * chanceOf(better);
      const fault = costly
        ? { code: diagnose(known, shot.cell, chance, better), better, betterChance: chanceOf(better) }
        : undefined;
      yield {
        ...shot,
        index: start + step,
        turnStart: start,
        chance,
        best,
        bestChance: chanceOf(best),
        exact,
        chances,
        fault,
      };
    }
  }
}

function oddsFor(known: TargetingGrid): Odds | undefined {
  const { fleet, width, height } = known.rules;
  const odds = computeOdds(known, fleet.length <= 5 && width * height <= 100 ? 'exact' : 'brisk');
  if (odds.ok) return odds.value;
  const again = computeOdds(known, 'quick');
  return again.ok ? again.value : undefined;
}

function diagnose(known: TargetingGrid, cell: Cell, chance: number, better: Cell): Fault['code'] {
  if (known.isKnownEmpty(cell)) return 'known-empty';
  if (chance === 0) return 'no-fit';
  const wrecked = findWrecks(known).flatMap(sureCells);
  const besideWound = (centre: Cell): boolean =>
    [
      known.grid.step(centre, 1, 0),
      known.grid.step(centre, -1, 0),
      known.grid.step(centre, 0, 1),
      known.grid.step(centre, 0, -1),
    ].some((near) => known.answerAt(near)?.outcome === 'hit' && !wrecked.includes(near));
  if (!besideWound(better)) return 'cramped';
  return besideWound(cell) ? 'wrong-side' : 'left-wounded';
}
