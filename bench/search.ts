// Games vary by ±9 shots, which hides a gain of 0.1 from all but the longest runs. So the gain is summed along each of the
// admiral's games: wherever it searches, the misses expected after `expert`'s shot less those after its own, over every
// layout left. Both are played out by the search's rule, which stands in for `expert` from there on. The admiral
// plays without its hunch, whose cost would count against the search.

import { randomFleet } from '../src/game/random-fleet.js';
import { Random } from '../src/game/random.js';
import { fleetOfSizes, PRESETS, type Rules } from '../src/game/rules.js';
import type { TargetingGrid } from '../src/game/targeting-grid.js';
import { theoriesFor } from '../src/machine/belief/belief.js';
import { admiral } from '../src/machine/levels/admiral.js';
import { expert } from '../src/machine/levels/expert.js';
import { Playout } from '../src/machine/search/playout.js';
import { tableOf } from '../src/machine/search/search.js';
import { SEARCH } from '../src/machine/tuning.js';
import { gatherEvidence } from '../src/knowledge/evidence.js';
import type { Cell } from '../src/game/cell.js';
import { CLASSIC, hunt, meanOf } from './hunts.js';
import { quantile, report } from './measure.js';

const GAMES = Number(process.env.GAMES ?? 200);
const HUGE: Rules = { ...CLASSIC, width: 26, height: 26 };
const SETTINGS: readonly (readonly [name: string, rules: Rules, games: number])[] = [
  ['classic, named when sunk', CLASSIC, GAMES],
  ['standard', PRESETS.standard, GAMES / 4],
  ['sea-battle', PRESETS['sea-battle'], GAMES / 4],
  ['26×26, 2 ships', { ...HUGE, fleet: fleetOfSizes([3, 2]) }, GAMES / 100],
  [
    '26×26, 20 ships',
    { ...HUGE, fleet: fleetOfSizes([5, 4, 3, 2].flatMap((size) => Array<number>(5).fill(size))) },
    GAMES / 100,
  ],
];

export function run(): void {
  const rows = SETTINGS.flatMap(([name, rules, games]) => [
    [name, 'expert', ...measure('expert', rules, Math.ceil(games))],
    ['', 'admiral', ...measure('admiral', rules, Math.ceil(games))],
  ]);
  report([['uniform fleets', 'level', 'games', 'shots', 'saved', 'ms a game', '99% of moves', 'slowest'], ...rows]);
}

function measure(level: 'expert' | 'admiral', rules: Rules, games: number): string[] {
  const times: number[] = [];
  const savings = Array<number>(games).fill(0);
  const shots = savings.map((_, game) => {
    return hunt(rules, randomFleet(rules, new Random('search', game)), (targeting) => {
      const random = (): Random => new Random(`search ${game}`, 'shot', targeting.answers.length);
      const began = performance.now();
      const [cell] = { expert, admiral }[level].aim(targeting, 1, random());
      times.push(performance.now() - began);
      if (level === 'admiral') savings[game] += saving(targeting, cell, expert.aim(targeting, 1, random())[0]);
      return cell;
    });
  });
  const milliseconds = [times.reduce((sum, time) => sum + time) / games, quantile(times, 0.99), quantile(times, 1)];
  const saved = level === 'admiral' ? meanOf(savings, 3) : '';
  return [String(games), meanOf(shots), saved, ...milliseconds.map((time) => time.toFixed(1))];
}

function saving(targeting: TargetingGrid, chosen: Cell, instead: Cell): number {
  if (chosen === instead) return 0;
  const table = tableOf(gatherEvidence(targeting), theoriesFor(targeting.rules), SEARCH);
  if (!table) return 0;
  const playout = new Playout(table, Infinity);
  return playout.missesFrom(targeting.grid.indexOf(instead)) - playout.missesFrom(targeting.grid.indexOf(chosen));
}
