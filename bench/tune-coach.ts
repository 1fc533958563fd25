// Finds the CURVES of review/cost.ts, on other games than those that coach.ts reports.

import { estimate } from '../src/arena/statistics.js';
import { costOf, type Curve, CURVES, type Setting } from '../src/review/cost.js';
import { cached, huntsOf, SHOOTERS } from './coach-games.js';
import { lossesOf, mean, PRESET_NAMES, pricesOf, sum, toleranceOf } from './coach.js';
import { report } from './measure.js';

const SEED = 'tune';
const SCALES = Array.from({ length: 20 }, (_, step) => (step + 1) / 20);
const STEEPNESSES = [1.5, 1.75, 2, 2.25, 2.5, 2.75, 3, 3.5, 4];

export function run(): void {
  const cases = PRESET_NAMES.flatMap((preset) =>
    Object.keys(SHOOTERS)
      .filter((shooter) => shooter !== 'expert')
      .map((shooter) => {
        const hunts = huntsOf(SEED, preset, shooter);
        const games = cached(['prices', SEED, preset, shooter], () => pricesOf(preset, hunts));
        const { mean: lost, margin } = estimate(lossesOf(preset, hunts).map((value, game) => ({ game, value })));
        return { games, lost, slack: Math.hypot(toleranceOf(lost), margin ?? 0) };
      }),
  );
  const curves: Record<Setting, Curve> = { ...CURVES };
  // A game with one-cell ships turns plain once they are sunk, so `plain` is fitted first, on the games without them.
  for (const setting of Object.keys(CURVES) as Setting[]) {
    const own = cases.filter(({ games }) => games[0][0].setting === setting);
    const errorOf = (curve: Curve): number => {
      const tried = { ...curves, [setting]: curve };
      const errors = own.map(({ games, lost, slack }) => {
        const said = mean(games.map((shots) => sum(shots.map((shot) => costOf(shot, tried[shot.setting])))));
        return (said - lost) / slack;
      });
      return sum(errors.map((error) => error ** 2));
    };
    const fits = SCALES.flatMap((scale) => STEEPNESSES.map((steepness) => ({ scale, steepness })));
    const errors = fits.map(errorOf);
    curves[setting] = fits[errors.indexOf(Math.min(...errors))];
  }
  const rows = Object.entries(curves).map(([name, { scale, steepness }]) => [name, String(scale), String(steepness)]);
  report([['setting', 'scale', 'steepness'], ...rows]);
}
