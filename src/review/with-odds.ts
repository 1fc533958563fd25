import type { Cell } from '../game/cell.js';
import { allStraight } from '../game/berths.js';
import { presetOf, type Rules } from '../game/rules.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { callsOf } from '../game/turns.js';
import { computeOdds, type Odds } from '../knowledge/odds.js';
import { isHeavy, isMurky } from './advice.js';
import { type Judgement, knownAt, type Played } from './judgement.js';

/** A whole custom game may take the work of this many answers of the `odds` command, each under a second. */
const QUICK_ANSWERS = 8;
/** Fewer, where most answers have to be estimated. */
const MURKY_ANSWERS = 3;
const MOST_HEAVY_TURNS = 60;

/** The judgements again, with true odds for estimated ones wherever those can be had in time. Costs do not change. */
export function* withOdds(played: Played, judgements: readonly Judgement[]): Generator<Judgement> {
  const turns = new Set(judgements.map(({ turnStart }) => turnStart)).size;
  const calls = callsOf(played);
  let turn: { start: number; known: TargetingGrid; odds: Odds | undefined } | undefined;
  for (const judgement of judgements) {
    if (turn?.start !== judgement.turnStart) {
      const { by, turnStart: start } = judgement;
      const known = knownAt(played, calls, by, start);
      turn = { start, known, odds: oddsFor(known, turns) };
    }
    yield turn.odds?.best ? refined(judgement, turn.known, turn.odds, turn.odds.best) : judgement;
  }
}

function refined(judgement: Judgement, { grid }: TargetingGrid, { chances, exact }: Odds, best: Cell): Judgement {
  const chanceOf = (cell: Cell): number => chances[grid.indexOf(cell)];
  const fault = judgement.fault && { ...judgement.fault, betterChance: chanceOf(judgement.fault.better) };
  return { ...judgement, chance: chanceOf(judgement.cell), best, bestChance: chanceOf(best), exact, chances, fault };
}

function oddsFor(known: TargetingGrid, turns: number): Odds | undefined {
  const efforts = effortsFor(known.rules, turns);
  for (const effort of efforts) {
    const odds = computeOdds(known, effort);
    if (odds.ok) return odds.value;
  }
  return undefined;
}

function effortsFor(rules: Rules, turns: number): Parameters<typeof computeOdds>[1][] {
  const plain = allStraight(rules) && !isMurky(rules);
  if (plain && rules.fleet.length <= 5 && rules.width * rules.height <= 100) return ['exact', 'quick'];
  if (plain && presetOf(rules)) return ['brisk', 'quick'];
  const answers = isMurky(rules) ? MURKY_ANSWERS : QUICK_ANSWERS;
  // In a long game under heavy rules, even setting up the odds for every turn takes too long.
  return isHeavy(rules) && turns > MOST_HEAVY_TURNS ? [] : [Math.min(1, answers / turns)];
}
