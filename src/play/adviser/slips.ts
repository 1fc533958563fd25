// Which one answer, had it been otherwise, would make all the others true.

import { countKinds, type Rules } from '../../game/rules.js';
import { type Answer, cellsOf, type Heard, isReport, type Report } from '../../game/shot.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { computeOdds, isPossible } from '../../knowledge/odds.js';
import { fits } from './notes.js';

export interface Correction {
  readonly was: Heard;
  readonly now: Heard;
}

/** As many as fit under the board on a phone. */
export const MOST_SLIPS = 4;
/** Corrections that are tried, and of those that hold, counted. Each of the two steps shares out one position's work. */
const MOST_TRIED = 400;
const MOST_COUNTED = 60;

/**
 * The best correction of each of the likeliest `suspects`. Where all slips are as easily made, a correction is as
 * likely as the layouts that it leaves are many.
 */
export function findSlips(rules: Rules, heard: readonly Heard[], suspects: readonly Heard[]): Correction[] {
  const after = (correction: Correction): TargetingGrid => new TargetingGrid(rules, corrected(heard, correction));
  const tried = suspects
    .flatMap((was) => {
      const earlier = new TargetingGrid(rules, heard.slice(0, heard.indexOf(was)));
      const others = isReport(was) ? otherReports(was, earlier) : otherAnswers(was, earlier);
      return others.map((now) => ({ was, now }));
    })
    .slice(-MOST_TRIED);
  const holding = tried.filter((each) => isPossible(after(each), 1 / tried.length) !== false).slice(-MOST_COUNTED);
  const ranked = holding
    .flatMap((correction) => {
      const odds = computeOdds(after(correction), 1 / holding.length);
      if (odds.ok) return [{ correction, layouts: odds.value.layouts }];
      return odds.refusal.code === 'impossible' ? [] : [{ correction, layouts: 0 }];
    })
    .sort((a, b) => b.layouts - a.layouts)
    .map(({ correction }) => correction);
  return ranked.filter((each) => each === ranked.find(({ was }) => was === each.was)).slice(0, MOST_SLIPS);
}

/** The same answers in the same order, but for one. */
export function corrected(heard: readonly Heard[], { was, now }: Correction): Heard[] {
  return heard.map((each) => (cellsOf(each)[0] === cellsOf(was)[0] ? now : each));
}

/** A hit that names no ship stands for a hit on any, so it also mends a wrong name. */
function otherAnswers(was: Answer, earlier: TargetingGrid): Answer[] {
  const { cell } = was;
  const sinkable = earlier.rules.reveal === 'never' ? [] : countKinds(earlier.enemyAfloat);
  const sinkings = sinkable.map(({ name }): Answer => ({ cell, outcome: 'sunk', ship: name }));
  const all: Answer[] = [
    { cell, outcome: 'miss' },
    { cell, outcome: 'hit' },
    ...sinkings.filter((sinking) => fits(sinking, earlier)),
  ];
  return all.filter(({ outcome, ship }) => outcome !== was.outcome || ship !== was.ship);
}

/** A hit more or fewer, the ships struck misnamed, or a sinking left out, added or misnamed. */
function otherReports({ cells, hits, struck, sunk }: Report, earlier: TargetingGrid): Report[] {
  const names = countKinds(earlier.enemyAfloat).map(({ name }) => name);
  const counts = struck?.length ? [hits - 1, hits, hits + 1] : [hits - 1, hits + 1];
  const recounted = counts.map((count): Report => ({ cells, hits: count, ...(sunk && { sunk }) }));
  const fewer = sunk?.map((_, index) => sunk.toSpliced(index, 1)) ?? [];
  const more = (sunk ? [sunk, ...fewer] : []).flatMap((some) => names.map((name) => [...some, name].sort()));
  const resunk = [...fewer, ...more]
    .filter((ships) => ships.join() !== sunk?.join())
    .map((ships): Report => ({ cells, hits, ...(struck && { struck }), sunk: ships }));
  return [...recounted, ...resunk].filter((each) => each.hits >= (each.sunk?.length ?? 0) && each.hits <= cells.length);
}
