import { Practice } from '../src/game/practice.js';
import { randomFleet } from '../src/game/random-fleet.js';
import { Random } from '../src/game/random.js';
import { insist } from '../src/game/result.js';
import { PRESETS, type Rules } from '../src/game/rules.js';
import { TargetingGrid } from '../src/game/targeting-grid.js';
import type { LevelName } from '../src/machine/levels/level.js';
import { Machine } from '../src/machine/machine.js';
import { gatherEvidence } from '../src/knowledge/evidence.js';
import { countBy, countLayouts } from '../src/knowledge/exact/count.js';
import { Sweep } from '../src/knowledge/exact/sweep.js';
import { computeOdds, estimate } from '../src/knowledge/odds.js';
import { proofsOf } from '../src/knowledge/proofs.js';
import { measureProcess, quantile, report } from './measure.js';

const WARM_UP = 5;
/** The slowest few positions are timed again so often, to tell a hard position from a bad moment of the machine. */
const RETIMED = 9;
const CHECKING_WORK = 50e6;

const HOUSE_RULES: Record<string, Rules> = {
  'blind-salvo': PRESETS['blind-salvo'],
  shapes: PRESETS.shapes,
  'classic, sinkings untold': { ...PRESETS.classic, reveal: 'never' },
  'classic, diagonal': { ...PRESETS.classic, reveal: 'sunk', diagonal: true },
};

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
  reportHouseRules();
}

function reportHouseRules(): void {
  const games = Object.entries(HOUSE_RULES).map(([name, rules]) => ({ name, all: positions(rules, 'hunter', 1) }));
  report([
    ['house rules', 'positions', 'odds: median CPU ms', 'worst', 'proofs: median', 'worst', 'estimate’s worst cell'],
    ...games.map(({ name, all }) => {
      const times = [computeOdds, proofsOf].map((solve) =>
        all.map((targeting) => cpuMilliseconds(() => solve(targeting))),
      );
      const figures = times.flatMap((some) => [0.5, 1].map((share) => quantile(some, share).toFixed(1)));
      return [name, String(all.length), ...figures, Math.max(...all.map(errorOfEstimate)).toFixed(3)];
    }),
  ]);
}

/** Against the exact count, or 0 where that takes too long. */
function errorOfEstimate(targeting: TargetingGrid): number {
  const evidence = gatherEvidence(targeting);
  const exact = countLayouts(evidence, CHECKING_WORK);
  if (!exact) return 0;
  const { covered, layouts } = estimate(evidence);
  return Math.max(...covered.map((count, index) => Math.abs(count / layouts - exact.covered[index] / exact.layouts)));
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
    const practice = new Practice(rules, randomFleet(rules, new Random('bench', game)));
    const { targeting } = practice;
    const machine = new Machine(level, game);
    while (practice.phase !== 'over') insist(practice.fire(machine.aim(targeting, practice.volley)));
    return targeting.heard.map((_, told) => new TargetingGrid(rules, targeting.heard.slice(0, told)));
  }).flat();
}
