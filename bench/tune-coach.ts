// Finds the CURVES of review/cost.ts, by reviewing other games than coach.ts does. The shots lost are the same.

import { costOf, type Curve, CURVES, type Setting } from '../src/review/cost.js';
import { cached, huntsOf, PRESETS_RUN, SHOOTERS } from './coach-games.js';
import { lossesOf, mean, pricesOf, sum, toleranceOf } from './coach.js';
import { report } from './measure.js';

/** From 0.25, since under a smaller scale hardly any shot could be a slip, and a game would have no lessons. */
const SCALES = Array.from({ length: 16 }, (_, step) => (step + 5) / 20);
const STEEPNESSES = [1.5, 1.75, 2, 2.25, 2.5, 2.75, 3, 3.5, 4];

/** These are left out, so that `plain` is also measured under rules that it was not fitted to. */
const UNFITTED = ['boxed', 'shapes'];

export function run(): void {
  const cases = PRESETS_RUN.filter((preset) => !UNFITTED.includes(preset)).flatMap((preset) =>
    Object.keys(SHOOTERS)
      .filter((shooter) => shooter !== 'expert')
      .map((shooter) => {
        const hunts = huntsOf(preset, shooter);
        const [games] = cached(['prices', preset, shooter], 1, () => pricesOf(preset, hunts, -1));
        return { games, lost: mean(lossesOf(preset, hunts)) };
      }),
  );
  const curves: Record<Setting, Curve> = { ...CURVES };
  // A game with one-cell ships turns plain once they are sunk, so `plain` is fitted first, on the games without them.
  for (const setting of Object.keys(CURVES) as Setting[]) {
    const own = cases.filter(({ games }) => games[0][0].setting === setting);
    if (own.length === 0) continue;
    const errorOf = (curve: Curve): number => {
      const tried = { ...curves, [setting]: curve };
      const errors = own.map(({ games, lost }) => {
        const said = mean(games.map((shots) => sum(shots.map((shot) => costOf(shot, tried[shot.setting])))));
        return (said - lost) / toleranceOf(lost);
      });
      // The fourth power minds the worst shooter most, without ignoring the others.
      return sum(errors.map((error) => error ** 4));
    };
    const fits = SCALES.flatMap((scale) => STEEPNESSES.map((steepness) => ({ scale, steepness })));
    const errors = fits.map(errorOf);
    curves[setting] = fits[errors.indexOf(Math.min(...errors))];
  }
  const rows = Object.entries(curves).map(([name, { scale, steepness }]) => [name, String(scale), String(steepness)]);
  report([['setting', 'scale', 'steepness'], ...rows]);
}
