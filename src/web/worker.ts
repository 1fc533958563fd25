import { expose } from 'comlink';
import { type GameRecord, replay } from '../game/record.js';
import { insist } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import type { Answer } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import type { View } from '../game/view.js';
import type { LevelName } from '../machine/level-names.js';
import { Machine } from '../machine/machine.js';
import { findingsOf } from '../machine/memory/findings.js';
import { lessonOf, type Memory, remember } from '../machine/memory/memory.js';
import { Adviser } from '../play/adviser/adviser.js';
import { computeOdds } from '../odds/odds.js';
import { counsel } from '../review/counsel.js';
import { reviewWork } from './review/work.js';

const MACHINE = 1;
const adviser = new Adviser(counsel);

/** Everything in a game that could keep the page waiting. */
const background = {
  decide: (level: LevelName, seed: string, view: View, memory?: Memory) =>
    new Machine(level, seed, memory).decide(view),
  learn: (memory: Memory | undefined, finished: GameRecord) =>
    remember(memory, lessonOf(insist(replay(finished)).view(MACHINE))),
  findingsOf,
  odds: (rules: Rules, answers: readonly Answer[]) => computeOdds(new TargetingGrid(rules, answers)),
  advise: (rules: Rules, answers: readonly Answer[], count: number) =>
    counsel.advise(new TargetingGrid(rules, answers), count),
  outlook: adviser.outlook.bind(adviser),
  report: adviser.report.bind(adviser),
  takeBack: adviser.takeBack.bind(adviser),
  ...reviewWork,
};

export type Background = typeof background;
expose(background);
