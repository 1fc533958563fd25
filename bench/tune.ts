// Finds the numbers of src/machine/tuning.ts again, on seeds named "tune", which no published figure uses. It prints what it
// finds and changes nothing. GAMES sets the effort: the default is a glance, and expert's weights need some 400,000.

import { Random } from '../src/game/random.js';
import { randomFleet } from '../src/game/random-fleet.js';
import { PRESETS, type Rules } from '../src/game/rules.js';
import { theoriesFor } from '../src/machine/belief/belief.js';
import { likingOf, StyleTheory } from '../src/machine/belief/style-theory.js';
import { drawInStyle, HUDDLES, type Style, STYLES } from '../src/machine/belief/styles.js';
import type { Theory } from '../src/machine/belief/theory.js';
import { appraise, expert } from '../src/machine/levels/expert.js';
import { Playout } from '../src/machine/search/playout.js';
import { tableOf } from '../src/machine/search/search.js';
import type { LayoutTable } from '../src/machine/search/table.js';
import { playoutWeights, PRIORS, SEARCH, WEIGHTS, type Weights } from '../src/machine/tuning.js';
import { chooseVolley } from '../src/machine/volley.js';
import { gatherEvidence } from '../src/knowledge/evidence.js';
import { CLASSIC, hunt, meanOf } from './hunts.js';
import { report } from './measure.js';

const GAMES = Number(process.env.GAMES ?? 4000);
/** Five evenly spaced values of each weight. */
const TRIED: Record<keyof Weights, readonly number[]> = {
  finding: [1, 2.5, 4, 5.5, 7],
  latticeHunting: [1, 1.3, 1.6, 1.9, 2.2],
  latticeFinishing: [1, 1.1, 1.2, 1.3, 1.4],
};
const TRIED_IN_PLAYOUTS = { ...TRIED, latticeHunting: [1, 1.1, 1.2, 1.3, 1.65] };
const NAMES = Object.keys(TRIED) as (keyof Weights)[];

export function run(): void {
  fitExpert(GAMES);
  comparePlayouts('classic', CLASSIC, Math.ceil(GAMES / 40));
  comparePlayouts('sea-battle', PRESETS['sea-battle'], Math.ceil(GAMES / 40));
  comparePriors(Math.ceil(GAMES / 40));
}

/** Every game draws each weight independently, so the same games give a parabola for each. */
function fitExpert(count: number): void {
  const games = Array.from({ length: count }, (_, game) => {
    const random = new Random('tune', 'weights', game);
    const weights = { ...WEIGHTS };
    for (const name of NAMES) weights[name] = random.pick(TRIED[name]);
    const style = random.pick([STYLES.uniform, STYLES.people]);
    return { weights, shots: shotsOfExpert(style, game, theoriesFor(CLASSIC), weights) };
  });
  const rows = NAMES.flatMap((name) => {
    const shots = TRIED[name].map((value) =>
      games.filter(({ weights }) => weights[name] === value).map((game) => game.shots),
    );
    const means = shots.map((values) => values.reduce((sum, value) => sum + value, 0) / values.length);
    return [
      [name, String(WEIGHTS[name]), lowestPoint(TRIED[name], means), ...TRIED[name].map(String)],
      ['  shots', '', '', ...shots.map((values) => meanOf(values))],
    ];
  });
  report([[`expert, ${count} games`, 'in use', 'fitted', 'tried', '', '', '', ''], ...rows]);
}

/** Where the least-squares parabola through five evenly spaced points is lowest, if that is among them. */
function lowestPoint(values: readonly number[], [a, b, c, d, e]: readonly number[]): string {
  const slope = (2 * (e - a) + (d - b)) / 10;
  const curve = (2 * (a + e) - (b + d) - 2 * c) / 14;
  const steps = -slope / (2 * curve);
  return curve > 0 && Math.abs(steps) <= 2 ? (values[2] + steps * (values[1] - values[0])).toFixed(2) : 'none';
}

/** Playouts are exact, so a few positions settle these. Each is the first of its game that the search can reach. */
function comparePlayouts(title: string, rules: Rules, games: number): void {
  const tables = Array.from({ length: games }, (_, game) => firstTable(rules, game) ?? []).flat();
  const missesWith = (weights: Weights): number[] =>
    tables.map((table) => {
      const playout = new Playout(table, Infinity, weights);
      return playout.missesFrom(playout.candidates()[0]);
    });
  const current = playoutWeights(rules);
  const inUse = missesWith(current);
  const rows = NAMES.flatMap((name) => {
    const values = TRIED_IN_PLAYOUTS[name];
    const extra = values.map((value) =>
      missesWith({ ...current, [name]: value }).map((misses, step) => misses - inUse[step]),
    );
    return [
      [name, String(current[name]), ...values.map(String)],
      ['  more misses', '', ...extra.map((misses) => meanOf(misses, 3))],
    ];
  });
  report([[`playouts, ${tables.length} ${title} positions`, 'in use', 'tried', '', '', '', ''], ...rows]);
}

function firstTable(rules: Rules, game: number): LayoutTable | undefined {
  const random = new Random('tune', 'playouts', game);
  let table: LayoutTable | undefined;
  hunt(rules, randomFleet(rules, random), (targeting) => {
    table ??= tableOf(gatherEvidence(targeting), theoriesFor(rules), SEARCH);
    return expert.aim(targeting, 1, random)[0];
  });
  return table;
}

/** A prior is a trade between fleets of its style and the rest, so this shows both sides and fits nothing. */
function comparePriors(games: number): void {
  const factors = [0, 0.25, 1, 4];
  const { people, edge, apart } = STYLES;
  const rows = Object.entries({ people, edge, apart, huddle: HUDDLES[0] }).flatMap(([name, varied]) =>
    [varied, STYLES.uniform].map((met) => [
      `${name}, on ${met === varied ? 'its own' : 'uniform'} fleets`,
      ...factors.map((factor) => {
        const theories = PRIORS.map(
          ([style, prior]) =>
            new StyleTheory(CLASSIC, likingOf(CLASSIC, style), style === varied ? prior * factor : prior),
        );
        return meanOf(Array.from({ length: games }, (_, game) => shotsOfExpert(met, game, theories, WEIGHTS)));
      }),
    ]),
  );
  report([[`priors, ${games} games each`, ...factors.map((factor) => `× ${factor}`)], ...rows]);
}

function shotsOfExpert(style: Style, game: number, theories: readonly Theory[], weights: Weights): number {
  const random = new Random('tune', 'game', game);
  const fleet = drawInStyle(CLASSIC, random, style) ?? randomFleet(CLASSIC, random);
  return hunt(
    CLASSIC,
    fleet,
    (targeting) => chooseVolley(targeting, 1, random, (known) => appraise(known, theories, true, weights))[0],
  );
}
