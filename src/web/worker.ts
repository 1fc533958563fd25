import { expose } from 'comlink';
import type { Rules } from '../game/rules.js';
import type { Answer } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import type { View } from '../game/view.js';
import type { LevelName } from '../machine/level-names.js';
import { Machine } from '../machine/machine.js';
import { computeOdds } from '../odds/odds.js';
import { nextHint } from '../puzzle/deduction/hint.js';
import { generate } from '../puzzle/generate.js';
import { solve } from '../puzzle/solve.js';
import { judgeShots, type Played } from '../review/judge.js';
import type { Judgement } from '../review/judgement.js';

/** Everything that could keep the page waiting. */
const background = {
  decide: (level: LevelName, seed: string, view: View) => new Machine(level, seed).decide(view),
  odds: (rules: Rules, answers: readonly Answer[]) => computeOdds(new TargetingGrid(rules, answers)),
  generate,
  solve,
  nextHint,
  review(game: Played, deliver: (judgement: Judgement) => void): void {
    for (const judgement of judgeShots(game)) deliver(judgement);
  },
};

export type Background = typeof background;
expose(background);
