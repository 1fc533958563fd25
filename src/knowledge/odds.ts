import type { Cell } from '../game/cell.js';
import { Random } from '../game/random.js';
import { accept, refuse, type Result } from '../game/result.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { choicesOf } from './choices.js';
import { choose, type Evidence, gatherEvidence, isSimple, type ShipGroup, type Tally } from './evidence.js';
import { countLayouts } from './exact/count.js';
import { sampleLayouts } from './sampling/draw.js';
import { tallyByWalk } from './sampling/walk.js';
import { Search } from './search.js';

export interface Odds {
  /** How many layouts agree with the shots. Approximate when estimated, or above 2^53. */
  readonly layouts: number;
  readonly exact: boolean;
  /** For each cell in reading order, the share of those layouts in which a ship covers it. */
  readonly chances: readonly number[];
  /** A likeliest unshot cell, if any is unshot. */
  readonly best: Cell | null;
}

/** `shot` counts from 0, and is the first answer or report that can't be true. */
export type OddsRefusal =
  { readonly code: 'impossible'; readonly shot: number } | { readonly code: 'too-large' | 'too-crowded' };

/** States a sweep may take before the odds are estimated instead; `exact` refuses instead. */
const EFFORTS = { brisk: 1.5e6, quick: 12e6, exact: 1e9 };
/** A number is a share, from 0 to 1, of all the work that `quick` may do: counting, sampling and searching. */
export type Effort = keyof typeof EFFORTS | number;

/** Rounding leaves a certain cell this far short of 1 at most. */
const CERTAIN = 1 - 1e-12;

const SEARCH_WORK = 1_000_000;

export function computeOdds(targeting: TargetingGrid, effort: Effort = 'quick'): Result<Odds, OddsRefusal> {
  const share = typeof effort === 'number' ? effort : 1;
  if (!(share >= 0 && share <= 1)) throw new RangeError(`A share of effort is from 0 to 1, not ${share}.`);
  const { evidence, singles } = setSinglesAside(gatherEvidence(targeting));
  const counted = countLayouts(evidence, typeof effort === 'number' ? EFFORTS.quick * share : EFFORTS[effort]);
  if (!counted && effort === 'exact' && isPossible(targeting, share) !== false) return refuse({ code: 'too-large' });
  const tally = counted ?? estimate(evidence, share);
  const odds = tally.layouts > 0 && oddsFrom(targeting, evidence, tally, singles);
  if (odds && odds.layouts > 0) return accept({ ...odds, exact: counted !== undefined });
  if (!counted && isPossible(targeting, share) !== false) return refuse({ code: 'too-crowded' });
  return refuse({ code: 'impossible', shot: firstImpossible(targeting, share) });
}

export function estimate(evidence: Evidence, share: number = 1): Tally {
  const sample = isSimple(evidence) ? sampleLayouts : tallyByWalk;
  return sample(evidence, new Random('odds'), share);
}

/** Where ships may touch, a one-cell ship fits any free cell, and there are always as many of those. */
function setSinglesAside(all: Evidence): { evidence: Evidence; singles: number[] } {
  const isUnhitSingle = ({ size, sunk, berths }: ShipGroup): boolean =>
    size === 1 && !sunk && berths.every(({ indexes }) => !all.struck[indexes[0]]);
  const aside = all.rules.touching && isSimple(all) ? all.groups.filter(isUnhitSingle) : [];
  const groups = all.groups.filter((group) => !aside.includes(group));
  return { evidence: { ...all, groups }, singles: aside.map(({ count }) => count) };
}

function oddsFrom(targeting: TargetingGrid, evidence: Evidence, tally: Tally, singles: number[]): Omit<Odds, 'exact'> {
  const { grid, groups, hits, struck, namings } = evidence;
  const unhit = groups.reduce((sum, { size, count }) => sum + size * count, 0) - hits.length;
  const room = grid.cells.length - targeting.answers.length - unhit;
  let layouts = tally.layouts * namings;
  let placed = 0;
  for (const count of singles) {
    layouts *= choose(room - placed, count);
    placed += count;
  }

  let best: number | undefined;
  const chances = grid.cells.map((cell, index) => {
    if (struck[index]) return 1;
    const share = tally.covered[index] / tally.layouts;
    const chance = share > CERTAIN ? 1 : share;
    return placed > 0 && !targeting.answerAt(cell) ? chance + ((1 - chance) * placed) / room : chance;
  });
  chances.forEach((chance, index) => {
    // The margin keeps rounding from choosing among equals.
    if (!targeting.answerAt(grid.cells[index]) && (best === undefined || chance > chances[best] + 1e-12)) best = index;
  });
  return {
    layouts: Math.round(layouts) || Math.ceil(layouts),
    chances,
    best: best === undefined ? null : grid.cells[best],
  };
}

/** Whether any layout agrees with the shots, or `undefined` if that is too hard to tell. */
export function isPossible(targeting: TargetingGrid, share: number = 1): boolean | undefined {
  const evidence = gatherEvidence(targeting);
  const choices = choicesOf(evidence);
  const found = new Search(choices).find(choices.all, SEARCH_WORK * share);
  if (found !== undefined) return found !== null;
  const tally = countLayouts(evidence, EFFORTS.quick * share);
  return tally && tally.layouts > 0;
}

function firstImpossible({ rules, heard }: TargetingGrid, share: number): number {
  let [possible, impossible] = [0, heard.length];
  while (impossible - possible > 1) {
    const middle = (possible + impossible) >> 1;
    if (isPossible(new TargetingGrid(rules, heard.slice(0, middle)), share) === false) impossible = middle;
    else possible = middle;
  }
  return impossible - 1;
}
