// What a machine's worst fleet costs it, if its opponent may practise against it at home. Nothing is stored: uniform fleets
// are drawn, the costliest are played more and more often, and the last one left is played on seeds that had no part in finding it.

import type { Placement } from '../src/game/berths.js';
import { randomFleet } from '../src/game/random-fleet.js';
import { Random } from '../src/game/random.js';
import { admiralWith } from '../src/machine/levels/admiral.js';
import { Machine } from '../src/machine/machine.js';
import { HUNCH, type HunchTuning, SEARCH } from '../src/machine/tuning.js';
import { CLASSIC, hunt, meanOf } from './hunts.js';
import { report } from './measure.js';

const SEED = process.env.SEED ?? 'study';
const STUDIES = Number(process.env.STUDIES ?? 3);
const FRESH_GAMES = 200;
/** The fleets kept for each round, and the games that each then plays. A rough round may use a quicker stand-in. */
const ROUNDS = [
  { fleets: 1200, games: 2, rough: true },
  { fleets: 300, games: 4, rough: true },
  { fleets: 60, games: 12, rough: true },
  { fleets: 12, games: 20, rough: false },
  { fleets: 3, games: 50, rough: false },
];

/** The shots that it takes to sink a fleet. */
export type Shooter = (fleet: readonly Placement[], seed: string) => number;

export function run(): void {
  const [admiral, density] = (['admiral', 'density'] as const).map((level): Shooter => (fleet, seed) => {
    const machine = new Machine(level, seed);
    return hunt(CLASSIC, fleet, (targeting) => machine.aim(targeting, 1)[0]);
  });
  const rows = Array.from({ length: STUDIES }, (_, step) => `${SEED} ${step}`).flatMap((seed) => {
    const found = { admiral: study(seed, admiral, quickAdmiral(HUNCH)), density: study(seed, density) };
    return Object.entries(found).map(([name, fleet]) => [
      `${name}, seed "${seed}"`,
      ...[admiral, density].map((shooter) => meanOf(playAfresh(seed, shooter, fleet), 1)),
    ]);
  });
  report([['the fleet found by studying', 'costs admiral', 'costs density'], ...rows]);
}

/** The costliest fleet that successive halving finds. */
export function study(seed: string, shooter: Shooter, standIn = shooter): Placement[] {
  let suspects = Array.from({ length: ROUNDS[0].fleets }, (_, number) => ({
    number,
    fleet: randomFleet(CLASSIC, new Random(seed, 'fleet', number)),
    shots: 0,
  }));
  for (const [round, { fleets, games, rough }] of ROUNDS.entries()) {
    const play = rough ? standIn : shooter;
    suspects = suspects.slice(0, fleets);
    for (const suspect of suspects) {
      for (let game = 0; game < games; game++)
        suspect.shots += play(suspect.fleet, `${seed} ${suspect.number} ${round} ${game}`);
    }
    suspects.sort((a, b) => b.shots - a.shots);
  }
  return suspects[0].fleet;
}

export function playAfresh(seed: string, shooter: Shooter, fleet: readonly Placement[]): number[] {
  return Array.from({ length: FRESH_GAMES }, (_, game) => shooter(fleet, `${seed} fresh ${game}`));
}

/** The admiral without its deep search, which takes four fifths of its time. */
export function quickAdmiral(tuning: HunchTuning): Shooter {
  const level = admiralWith(tuning, { ...SEARCH, layouts: 0 });
  return (fleet, seed) =>
    hunt(CLASSIC, fleet, (targeting) => {
      const random = new Random(seed, 'shot', targeting.answers.length);
      return level.aim(targeting, 1, random, undefined, new Random(seed, 'game'))[0];
    });
}
