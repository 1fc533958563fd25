import { OceanGrid } from '../src/game/ocean-grid.js';
import { randomFleet } from '../src/game/random-fleet.js';
import { Random } from '../src/game/random.js';
import { insist } from '../src/game/result.js';
import { PRESETS, type Rules } from '../src/game/rules.js';
import { TargetingGrid } from '../src/game/targeting-grid.js';
import type { LevelName } from '../src/machine/level-names.js';
import { Machine } from '../src/machine/machine.js';
import { gatherEvidence } from '../src/odds/evidence.js';
import { computeOdds } from '../src/odds/odds.js';
import { Sweep } from '../src/odds/exact/sweep.js';
import { measureProcess, milliseconds, quantile, report } from './measure.js';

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
  const plain = (targeting: TargetingGrid): unknown =>
    new Sweep(gatherEvidence(targeting), 'right', 5).addTo({ layouts: 0, covered: new Float64Array(100) }, Infinity);
  report([
    ['positions', 'count', 'median ms', '99% ms', 'worst ms'],
    row('classic, expert’s games, exact', positions(classic, 'expert', 20), exact),
    row('the same by a plain sweep (1 game)', positions(classic, 'expert', 1), plain),
    row('classic, named hits, exact', positions(PRESETS.classic, 'expert', 10), exact),
    row('classic, random shots, exact', positions(classic, 'random', 10), exact),
    row('standard, quick', positions(PRESETS.standard, 'hunter', 1), quick),
    row('sea-battle, quick', positions(PRESETS['sea-battle'], 'hunter', 1), quick),
  ]);
}

function row(name: string, all: readonly TargetingGrid[], solve: (targeting: TargetingGrid) => unknown): string[] {
  const times = all.map((targeting) => milliseconds(() => solve(targeting)));
  return [name, String(all.length), ...[0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(1))];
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
