// Whole games a second through the library, firing from a shuffled list, so that only the referee is timed.

import { type Cell, Game, type Placement, Practice, PRESETS, Random, randomFleet, type Rules } from '../src/engine.js';
import { berthOf } from '../src/game/berths.js';
import { Grid } from '../src/game/grid.js';
import { insist } from '../src/game/result.js';
import { largestVolley } from '../src/game/rules.js';
import { quantile, report } from './measure.js';

const GAMES = 1000;
const ROUNDS = 9;

interface Deal {
  readonly fleet: readonly Placement[];
  readonly aims: readonly Cell[];
  /** The same cells with the ships' last, so that seat 1 of a `Game` seldom sinks anything. */
  readonly replies: readonly Cell[];
}

export function run(): void {
  const rows = (['classic', 'salvo', 'blind-salvo', 'shapes'] as const).map((preset) => {
    const rules = PRESETS[preset];
    const deals = Array.from({ length: GAMES }, (_, game) => deal(rules, new Random('practice', game)));
    const rounds = Array.from({ length: ROUNDS }, () => [practise, duel].map((play) => rate(rules, deals, play)));
    const [practice, game] = [0, 1].map((side) =>
      quantile(
        rounds.map((rates) => rates[side]),
        0.5,
      ),
    );
    return [preset, practice.toFixed(0), game.toFixed(0), (practice / game).toFixed(1)];
  });
  report([['games a second', 'Practice', 'Game', 'ratio'], ...rows]);
}

function deal(rules: Rules, random: Random): Deal {
  const fleet = randomFleet(rules, random);
  const aims = random.shuffled(Grid.of(rules).cells);
  const ships = fleet.flatMap((ship) => berthOf(rules, ship)!.cells);
  return { fleet, aims, replies: [...aims.filter((cell) => !ships.includes(cell)), ...ships] };
}

/** By CPU time, which other programs disturb less. */
function rate(rules: Rules, deals: readonly Deal[], play: (rules: Rules, deal: Deal) => void): number {
  const began = process.cpuUsage();
  for (const each of deals) play(rules, each);
  const { user, system } = process.cpuUsage(began);
  return deals.length / ((user + system) / 1e6);
}

function practise(rules: Rules, { fleet, aims }: Deal): void {
  const practice = new Practice(rules, fleet);
  for (let fired = 0; practice.phase !== 'over';) {
    fired += insist(practice.fire(aims.slice(fired, fired + practice.volley))).shots.length;
  }
}

/** A view would slow `Game`, so the seats simply alternate, and a refusal tells when a volley has shrunk. */
function duel(rules: Rules, { fleet, aims, replies }: Deal): void {
  const game = new Game(rules);
  for (const seat of [0, 1] as const) insist(game.act(seat, { type: 'place', ships: fleet }));
  const lists = [aims, replies];
  const fired = [0, 0];
  const volleys = [largestVolley(rules), largestVolley(rules)];
  for (let seat: 0 | 1 = 0; game.phase !== 'over';) {
    const cells = lists[seat].slice(fired[seat], fired[seat] + volleys[seat]);
    const acted = game.act(seat, { type: 'fire', cells });
    if (!acted.ok && acted.refusal.code === 'wrong-count') {
      volleys[seat] = acted.refusal.expected;
      continue;
    }
    fired[seat] += insist(acted).shots.length;
    seat = seat === 0 ? 1 : 0;
  }
}
