import { OceanGrid } from '../src/game/ocean-grid.js';
import { randomFleet } from '../src/game/random-fleet.js';
import { Random } from '../src/game/random.js';
import { insist } from '../src/game/result.js';
import { PRESETS, type Rules } from '../src/game/rules.js';
import { TargetingGrid } from '../src/game/targeting-grid.js';
import type { LevelName } from '../src/machine/levels/level.js';
import { Machine } from '../src/machine/machine.js';
import { gatherEvidence } from '../src/knowledge/evidence.js';
import { countBy } from '../src/knowledge/exact/count.js';
import { Sweep } from '../src/knowledge/exact/sweep.js';
import { computeOdds } from '../src/knowledge/odds.js';
import { measureProcess, quantile, report } from './measure.js';

const WARM_UP = 5;
/** The slowest few positions are timed again so often, to tell a hard position from a bad moment of the machine. */
const RETIMED = 9;

export function run(): void {
  // First, since a child's peak memory starts from its parent's.
  const whole = ['classic', 'standard', 'sea-battle'].map((name) => [
    name,
    ...measureProcess('dist/cli/main.cjs', 'odds', '--exact', '--rules', name),
  ]);
  report([['empty board, --exact', 'process ms', 'peak MB'], ...whole]);

  const classic = { ...PRESETS.classic, reveal: 'sunk' } as const;
  const exact = (targeting: TargetingGrid): unknown => insist(computeOdds(targeting, 'exact'));
  const quick = (targeting: TargetingGrid): unknown => insist(computeOdds(targeting));
  const swept = (targeting: TargetingGrid): unknown => countBy(Sweep, gatherEvidence(targeting), Infinity);
  const compared = (name: string, all: readonly TargetingGrid[]): string[][] => [
    row(name, all, exact),
    row('  the same by the sweep', all, swept),
  ];
  report([
    ['positions', 'count', 'median CPU ms', '99%', 'worst', 'hardest position'],
    ...compared('classic, expert’s games, exact', positions(classic, 'expert', 20)),
    ...compared('classic, named hits, exact', positions(PRESETS.classic, 'expert', 10)),
    ...compared('classic, random shots, exact', positions(classic, 'random', 10)),
    row('standard, quick', positions(PRESETS.standard, 'hunter', 1), quick),
    row('sea-battle, quick', positions(PRESETS['sea-battle'], 'hunter', 1), quick),
  ]);
}

function row(name: string, all: readonly TargetingGrid[], solve: (targeting: TargetingGrid) => unknown): string[] {
  // The first few counts also pay for compiling, which the whole processes above show.
  for (const targeting of all.slice(0, WARM_UP)) solve(targeting);
  const time = (targeting: TargetingGrid): number => cpuMilliseconds(() => solve(targeting));
  const times = all.map(time);
  const slowest = [...all.keys()].sort((a, b) => times[b] - times[a]).slice(0, RETIMED);
  const medians = slowest.map((index) => quantile(Array<TargetingGrid>(RETIMED).fill(all[index]).map(time), 0.5));
  const figures = [...[0.5, 0.99, 1].map((share) => quantile(times, share)), Math.max(...medians)];
  return [name, String(all.length), ...figures.map((figure) => figure.toFixed(1))];
}

/** Unlike the clock, this leaves out other processes' turns, and takes in the garbage collector's threads. */
function cpuMilliseconds(work: () => unknown): number {
  const began = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

/** Every position of some games. */
function positions(rules: Rules, level: LevelName, games: number): TargetingGrid[] {
  return Array.from({ length: games }, (_, game) => {
    const ocean = insist(OceanGrid.withFleet(rules, randomFleet(rules, new Random('bench', game))));
    const targeting = new TargetingGrid(rules);
    while (ocean.shipsAfloat > 0) targeting.record(ocean.receive(new Machine(level, game).aim(targeting, 1)[0]));
    return targeting.answers.map((_, shots) => new TargetingGrid(rules, targeting.answers.slice(0, shots)));
  }).flat();
}
