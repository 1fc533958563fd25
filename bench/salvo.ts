// What the admiral's placing and its shooting each add to a first salvo duel, against doing as `expert` does.
//
//   npx tsx bench/salvo.ts [FLEETS] [SEED] [RIM,…] [PRIOR,…]
//
// A duel follows from the shots at which each side sinks a ship, so every hunt is set against every one of `expert`'s,
// with either start. That takes the volleys' sizes as typical ones; `arena --versus` plays whole duels.

import { OceanGrid } from '../src/game/ocean-grid.js';
import { Random } from '../src/game/random.js';
import { insist } from '../src/game/result.js';
import { PRESETS } from '../src/game/rules.js';
import { TargetingGrid } from '../src/game/targeting-grid.js';
import { drawInStyle, type Style, STYLES } from '../src/machine/belief/styles.js';
import type { LevelName } from '../src/machine/levels/level.js';
import { Machine } from '../src/machine/machine.js';
import { salvoFleet } from '../src/machine/salvo.js';
import { HIDING, SALVO_TUNING } from '../src/machine/tuning.js';
import { meanOf } from './hunts.js';

/** The guns left in the first turns of a typical duel. After those, two. */
const VOLLEYS = [5, 5, 5, 5, 5, 4, 4, 3, 3];
const FLEETS = { "expert's": HIDING, people: STYLES.people, uniform: STYLES.uniform };

const [fleets = '500', seed = 'tuning', rims = `${SALVO_TUNING.rim}`, priors = `${SALVO_TUNING.hider}`] =
  process.argv.slice(2);

/** For each fleet, the shots that had been fired at each sinking. */
function sinkings(level: LevelName, style: Style | 'admiral', side: string): number[][] {
  // A copy, since theories are kept by their rules and the prior may have changed.
  const rules = { ...PRESETS.salvo };
  return Array.from({ length: Number(fleets) }, (_, game) => {
    const random = new Random(seed, side, game);
    const fleet = style === 'admiral' ? salvoFleet(rules, random) : drawInStyle(rules, random, style);
    const ocean = insist(OceanGrid.withFleet(rules, fleet!));
    const machine = new Machine(level, `${seed} ${side} ${game}`);
    const targeting = new TargetingGrid(rules);
    for (let turn = 0; ocean.shipsAfloat > 0; turn++) {
      for (const cell of machine.aim(targeting, VOLLEYS[turn] ?? 2)) targeting.record(ocean.receive(cell));
    }
    return targeting.answers.flatMap(({ outcome }, shot) => (outcome === 'sunk' ? shot + 1 : []));
  });
}

function starterWins(...hunts: readonly number[][]): boolean {
  const fired = [0, 0];
  const afloat = (side: number): number => hunts[1 - side].filter((shots) => shots > fired[1 - side]).length;
  for (let side = 0; ; side = 1 - side) {
    fired[side] += afloat(side);
    if (afloat(1 - side) === 0) return side === 0;
  }
}

const replies = sinkings('expert', HIDING, 'reply');

function percentWon(hunt: number[]): number {
  const starting = replies.filter((reply) => starterWins(hunt, reply));
  const following = replies.filter((reply) => !starterWins(reply, hunt));
  return (50 * (starting.length + following.length)) / replies.length;
}

console.log("Points of wins gained over expert's placing, against each shooter");
for (const level of ['expert', 'density'] as const) {
  const baseline = sinkings(level, HIDING, 'placing').map(percentWon);
  for (const rim of rims.split(',')) {
    SALVO_TUNING.rim = Number(rim);
    const gains = sinkings(level, 'admiral', 'placing').map((hunt, game) => baseline[game] - percentWon(hunt));
    console.log(level.padEnd(10), rim.padEnd(6), meanOf(gains, 1));
  }
}

console.log("Points of wins gained over expert's shooting at the same fleets");
for (const [name, style] of Object.entries(FLEETS)) {
  const baseline = sinkings('expert', style, name).map(percentWon);
  for (const prior of priors.split(',')) {
    SALVO_TUNING.hider = Number(prior);
    const gains = sinkings('admiral', style, name).map((hunt, game) => percentWon(hunt) - baseline[game]);
    console.log(name.padEnd(10), prior.padEnd(6), meanOf(gains, 1));
  }
}
