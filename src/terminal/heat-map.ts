import type { TargetingGrid } from '../game/targeting-grid.js';
import { settledWrecks } from '../game/wrecks.js';
import type { Odds, OddsRefusal } from '../odds/odds.js';
import { Board } from './board.js';
import type { Palette } from './palette.js';
import { percent } from './text.js';
import { wordAnswer } from './wording.js';

/** Writes each open cell's chance on a board, in per cent, warmer the nearer it is to the best. */
export function paintOdds(board: Board, targeting: TargetingGrid, { chances, best }: Odds, palette: Palette): Board {
  const { grid } = targeting;
  const top = best ? chances[grid.indexOf(best)] : 1;
  const inks = [palette.blueBright, palette.cyan, palette.green, palette.yellow];
  for (const cell of targeting.openCells) {
    const chance = chances[grid.indexOf(cell)];
    const figure =
      chance === 0 ? '.' : chance > 1 - 1e-9 ? '!!' : String(Math.max(1, Math.min(99, Math.round(chance * 100))));
    const ink = inks[Math.min(3, Math.floor((chance / (top || 1)) ** 2 * 4))];
    if (cell === best) board.label(cell, `*${figure}`.padStart(3), (text) => palette.bold(palette.yellowBright(text)));
    else board.label(cell, figure.padStart(3), ink);
  }
  return board;
}

export function wordBest({ grid }: TargetingGrid, { best, chances, exact }: Odds): string {
  if (!best || chances[grid.indexOf(best)] === 0) return 'No ship is left to find.';
  return `The likeliest cell is ${best}, at ${exact ? '' : 'about '}${percent(chances[grid.indexOf(best)], exact ? 1 : 0)}.`;
}

export function drawOdds(targeting: TargetingGrid, odds: Odds, palette: Palette): string[] {
  const board = new Board(targeting.grid, palette)
    .ships(targeting.rules, settledWrecks(targeting), palette.magenta)
    .shots(targeting);
  const sure = odds.exact && Number.isSafeInteger(odds.layouts);
  const count = sure
    ? odds.layouts.toLocaleString('en')
    : `About ${odds.layouts.toPrecision(3).replace('e+', ' × 10^')}`;
  return [
    ...paintOdds(board, targeting, odds, palette).draw(),
    'Chance of a ship, in per cent: * likeliest, !! certain, . impossible.',
    `${count} ${odds.layouts === 1 ? 'layout fits' : 'layouts fit'}; the odds are ${odds.exact ? 'exact' : 'estimated'}.`,
    wordBest(targeting, odds),
  ];
}

export function wordOddsRefusal(refusal: OddsRefusal, { answers }: TargetingGrid): string {
  if (refusal.code === 'impossible') {
    return `Shot ${refusal.shot + 1}, "${wordAnswer(answers[refusal.shot])}", can’t be true: no layout of the fleet gives it with the answers before it.`;
  }
  if (refusal.code === 'too-large')
    return 'This position is too large to count exactly. Leave out --exact for an estimate.';
  return 'This position is too crowded to decide.';
}
