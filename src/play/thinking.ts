import type { Cell } from '../game/cell.js';
import { targetingOf, type View } from '../game/view.js';
import type { LevelName } from '../machine/levels/level.js';
import { Machine } from '../machine/machine.js';
import { findingsOf } from '../machine/memory/findings.js';
import { type Memory, remember } from '../machine/memory/memory.js';
import type { Advice } from './hint.js';

/** All that takes time in a game. It takes and gives plain data, so that the page can run it in a worker. */
export const thinking = {
  decide: (level: LevelName, seed: string, view: View, memory?: Memory) =>
    new Machine(level, seed, memory).decide(view),
  remember,
  findingsOf,
  /** `undefined` if the board is too crowded to work out. Most games take no hint, so its code comes when asked for. */
  async adviceFor(view: View, chosen: readonly Cell[] = []): Promise<Advice | undefined> {
    const [{ computeOdds }, { hintsFor }] = await Promise.all([
      import('../knowledge/odds.js'),
      import('../review/hints.js'),
    ]);
    const targeting = targetingOf(view, view.you ?? 0);
    const odds = computeOdds(targeting);
    if (!odds.ok) return undefined;
    return { odds: odds.value, chosen, hints: hintsFor(targeting, odds.value, view.volley, chosen) };
  },
};

/** Some work itself, or a worker that does it. */
export type Worked<Work extends Record<string, (...given: never[]) => unknown>> = {
  [Job in keyof Work]: (...given: Parameters<Work[Job]>) => ReturnType<Work[Job]> | Promise<ReturnType<Work[Job]>>;
};

export type Thinker = Worked<typeof thinking>;
