// `expert` alone against uniform fleets under house rules. A volley's size is fixed, since nothing fires back.

import { Practice } from '../src/game/practice.js';
import { randomFleet } from '../src/game/random-fleet.js';
import { Random } from '../src/game/random.js';
import { insist } from '../src/game/result.js';
import { PRESETS, type Rules } from '../src/game/rules.js';
import { Machine } from '../src/machine/machine.js';
import { CLASSIC, meanOf } from './hunts.js';
import { quantile, report } from './measure.js';

const GAMES = Number(process.env.GAMES ?? 400);

/** The baseline fires at the likeliest cells of a Metropolis walk of two million steps. Its turns were measured once. */
const SETTINGS: readonly (readonly [name: string, rules: Rules, baseline: string, games: number])[] = [
  ['boxed', PRESETS.boxed, '', GAMES],
  ['shapes', PRESETS.shapes, '47.0 ±1.8', GAMES],
  ['diagonal, named when sunk', { ...CLASSIC, diagonal: true }, '49.6 ±2.2', GAMES],
  ['classic, never named', { ...CLASSIC, reveal: 'never' }, '47.6 ±1.7', GAMES],
  ['blind-salvo, 5 shots', { ...PRESETS['blind-salvo'], volley: 5 }, '13.05 ±0.26', GAMES / 2],
];

export function run(): void {
  const rows = SETTINGS.map(([name, rules, baseline, games]) => {
    const times: number[] = [];
    const turns = Array.from({ length: Math.ceil(games) }, (_, game) => turnsToSink(rules, game, times));
    const moves = [0.5, 0.99].map((share) => quantile(times, share).toFixed(1));
    const peak = process.resourceUsage().maxRSS / 1024;
    return [name, String(turns.length), meanOf(turns), baseline, ...moves, peak.toFixed(0)];
  });
  report([['rules', 'games', 'turns', 'baseline', 'median move, ms', '99% of moves', 'peak MB so far'], ...rows]);
}

/** Adds the milliseconds of each move to `times`. */
function turnsToSink(rules: Rules, game: number, times: number[]): number {
  const practice = new Practice(rules, randomFleet(rules, new Random('house', game)));
  const machine = new Machine('expert', `house ${game}`);
  while (practice.phase !== 'over') {
    const began = performance.now();
    const cells = machine.aim(practice.targeting, practice.volley);
    times.push(performance.now() - began);
    insist(practice.fire(cells));
  }
  return practice.turns;
}
