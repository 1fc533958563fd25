import { TargetingGrid } from '../../game/targeting-grid.js';
import { gatherEvidence } from '../../knowledge/evidence.js';
import { believe } from '../belief/belief.js';
import type { Memory } from './format.js';
import { habitsOf, theoriesOf } from './habits.js';
import { isHiding } from './hiding.js';

export type HabitCode =
  | 'none'
  | 'same'
  | 'favourites'
  | 'moved'
  | 'turned'
  | 'liked'
  | 'avoids-last'
  | 'dodges'
  | 'edge'
  | 'apart'
  | 'huddle'
  | 'people'
  | 'uniform';

/** What a memory amounts to, for showing to its player. */
export interface Findings {
  readonly games: number;
  /** For each cell in reading order, the chance that the admiral gives to a ship there in the next game. */
  readonly chances: readonly number[];
  /** The habit that it trusts most, and how likely it thinks the next fleet is to follow it. */
  readonly habit: { readonly code: HabitCode; readonly share: number };
  /** Whether it hides its own fleet from where the player hunts. */
  readonly hiding: boolean;
}

/** The habits that a player would not tell apart. */
const KINDRED: Readonly<Record<string, HabitCode>> = {
  loose: 'moved',
  region: 'liked',
  used: 'liked',
  rotates: 'avoids-last',
  'dodges-always': 'dodges',
  wary: 'dodges',
};
/** Below this share nothing is claimed. */
const CONVINCING = 0.4;
/** Having no habit is what is supposed of a stranger, so it takes this many fleets to say so. */
const FLEETS_TO_CLEAR = 4;

export function findingsOf(memory: Memory): Findings {
  return {
    games: memory.games,
    chances: expectedShips(memory),
    habit: strongestHabit(memory),
    hiding: isHiding(memory),
  };
}

function expectedShips(memory: Memory): number[] {
  const evidence = gatherEvidence(new TargetingGrid(memory.rules));
  const chances = evidence.grid.cells.map(() => 0);
  const hidden = believe(evidence, theoriesOf(memory))?.hidden;
  hidden?.berths.forEach(({ indexes }, step) => {
    for (const index of indexes) chances[index] += hidden.chances[step];
  });
  // The theories are approximate, and a player can always do something new.
  return chances.map((chance) => Math.min(chance, 0.99));
}

function strongestHabit(memory: Memory): Findings['habit'] {
  const shares = new Map<HabitCode, number>();
  const add = (code: HabitCode, share: number): void => void shares.set(code, (shares.get(code) ?? 0) + share);
  for (const { name, prior } of habitsOf(memory)) {
    const family = name.replace(/-\d+$/, '');
    add(KINDRED[family] ?? (family as HabitCode), prior);
  }
  // Someone with favourites also plays the same one twice running.
  if ((memory.reuse.favourites ?? 0) > 1) add('favourites', shares.get('same') ?? 0);
  const [code, share] = [...shares].sort(([, a], [, b]) => b - a)[0];
  const tooSoon = (code === 'uniform' || code === 'people') && memory.fleets.length < FLEETS_TO_CLEAR;
  return { code: share < CONVINCING || tooSoon ? 'none' : code, share };
}
