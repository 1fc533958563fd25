import { type PresetName, PRESETS } from '../src/game/rules.js';
import { cellsOf } from '../src/game/shot.js';
import { TargetingGrid } from '../src/game/targeting-grid.js';
import { callSize } from '../src/game/turns.js';
import { Counsel } from '../src/review/advice.js';
import { type Price, priceCall } from '../src/review/cost.js';
import { parOf } from '../src/review/par.js';
import { skillOf } from '../src/review/summary.js';
import { type Hunt, huntsOf, SHOOTERS, shotsIn } from './coach-games.js';
import { meanOf } from './hunts.js';
import { report } from './measure.js';

const SEED = process.env.SEED ?? '2026';
/** What is said varies far less than what is lost, so only some of the games are reviewed. */
const REVIEWED = { share: 0.08, least: 6 };

export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

/** The price of every shot, game by game. */
export function pricesOf(preset: PresetName, hunts: readonly Hunt[]): Price[][] {
  return hunts.slice(0, Math.max(REVIEWED.least, hunts.length * REVIEWED.share)).map((hunt) => {
    const known = new TargetingGrid(PRESETS[preset]);
    return hunt.flatMap((told) => {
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
  for (const preset of PRESET_NAMES) {
    const rows = Object.keys(SHOOTERS).map((shooter) => {
      const hunts = huntsOf(SEED, preset, shooter);
      const games = pricesOf(preset, hunts);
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
