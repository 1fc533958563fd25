import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { PRESET_NAMES } from '../src/game/rules.js';
import { env, milliseconds, report, scratch } from './measure.js';

const GAMES = 3;

/** Whole processes. Two random shooters make the longest games, with the most ships afloat. */
export function run(): void {
  const battleship = (args: string): unknown => execFileSync('./battleship', args.split(' '), { env });
  const baseline = milliseconds(() => battleship('--version'));
  const rows = PRESET_NAMES.map((preset) => {
    const worst = ['expert,hunter', 'random,random'].map((levels) => {
      const folder = join(scratch, preset + levels);
      battleship(`arena --versus --level ${levels} --rules ${preset} --games ${GAMES} --seed 1 --save ${folder}`);
      const times = Array.from({ length: GAMES }, (_, game) =>
        milliseconds(() => battleship(`review ${folder}/game-${game + 1}.json`)),
      );
      return (Math.max(...times) / 1000).toFixed(1);
    });
    return [preset, ...worst];
  });
  report([
    [`slowest of ${GAMES}, s`, 'expert v hunter', 'random v random'],
    ...rows,
    ['--version', (baseline / 1000).toFixed(1), ''],
  ]);
}
