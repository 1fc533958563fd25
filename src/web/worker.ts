import { expose } from 'comlink';
import type { Rules } from '../game/rules.js';
import type { Answer } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import type { View } from '../game/view.js';
import type { LevelName } from '../machine/level-names.js';
import { Machine } from '../machine/machine.js';
import { computeOdds } from '../odds/odds.js';
import { generate } from '../puzzle/generate.js';
import { nextHint } from '../puzzle/deduction/hint.js';
import { solve } from '../puzzle/solve.js';
import { judgeShots, type Played } from '../review/judge.js';
import type { Judgement } from '../review/judgement.js';

/** Everything that could keep the page waiting. */
const thinker = {
  decide: (level: LevelName, seed: string, view: View) => new Machine(level, seed).decide(view),
  odds: (rules: Rules, answers: readonly Answer[]) => computeOdds(new TargetingGrid(rules, answers)),
  generate,
  solve,
  nextHint,
  /** Returns how many shots it could judge. */
  review(game: Played, deliver: (judgement: Judgement) => void): number {
    let judged = 0;
    for (const judgement of judgeShots(game)) {
      deliver(judgement);
      judged++;
    }
    return judged;
  },
};

export type Thinker = typeof thinker;
expose(thinker);
