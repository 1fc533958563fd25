import { type PresetName, PRESETS } from '../src/game/rules.js';
import { cellsOf } from '../src/game/shot.js';
import { TargetingGrid } from '../src/game/targeting-grid.js';
import { callSize } from '../src/game/turns.js';
import { Counsel } from '../src/review/advice.js';
import { type Price, priceCall } from '../src/review/cost.js';
import { parOf } from '../src/review/par.js';
import { skillOf } from '../src/review/summary.js';
import { type Hunt, huntsOf, PRESETS_RUN, SHOOTERS, shotsIn } from './coach-games.js';
import { meanOf } from './hunts.js';
import { report } from './measure.js';

/** What is said varies far less than what is lost, so only some of the games are reviewed. */
const REVIEWED = Number(process.env.REVIEWED ?? 20);

/** The price of every shot, in games spread evenly from the shortest to the longest. Another `offset` gives other games. */
export function pricesOf(preset: PresetName, hunts: readonly Hunt[], offset: number): Price[][] {
  const sorted = hunts.toSorted((a, b) => shotsIn(a) - shotsIn(b));
  return Array.from({ length: REVIEWED }, (_, step) => {
    const known = new TargetingGrid(PRESETS[preset]);
    return sorted[Math.floor(((step + 0.5) * hunts.length) / REVIEWED) + offset].flatMap((told) => {
      const prices = priceCall(new Counsel(known, callSize(known)), told.flatMap(cellsOf));
      for (const heard of told) known.record(heard);
      return prices;
    });
  });
}

/** The shots beyond par, game by game. */
export function lossesOf(preset: PresetName, hunts: readonly Hunt[]): number[] {
  return hunts.map((hunt) => shotsIn(hunt) - parOf(PRESETS[preset]));
}

/** How far what is said may be from what is lost. */
export function toleranceOf(lost: number): number {
  return Math.max(1.5, lost / 5);
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** The shots that each shooter is said to give away, beside those that it takes beyond par. */
export function run(): void {
  for (const preset of PRESETS_RUN) {
    const rows = Object.keys(SHOOTERS).map((shooter) => {
      const hunts = huntsOf(preset, shooter);
      const games = pricesOf(preset, hunts, 0);
      const said = games.map((shots) => sum(shots.map(({ cost }) => cost)));
      const lost = lossesOf(preset, hunts);
      const skills = games.map(skillOf);
      const isOff = Math.abs(mean(said) - mean(lost)) > toleranceOf(mean(lost));
      return [
        shooter,
        meanOf(said, 1),
        meanOf(lost, 1),
        mean(skills.map(({ skill }) => skill)).toFixed(0),
        `${skills.filter(({ scored }) => scored).length}/${games.length}`,
        isOff ? 'off' : '',
      ];
    });
    report([[preset, 'said', 'lost', 'skill', 'scored', ''], ...rows]);
  }
}
