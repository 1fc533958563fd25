import type { Cell } from '../../game/cell.js';
import type { Answer } from '../../game/shot.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { settledWrecks } from '../../game/wrecks.js';
import type { Odds, OddsRefusal } from '../../odds/odds.js';
import { Board } from '../render/board.js';
import type { Palette } from '../render/palette.js';
import { percent } from '../text.js';
import { wordAnswer } from '../wording.js';

/** Writes each open cell's chance on a board, in per cent, warmer the nearer it is to the best. */
export function paintOdds(
  board: Board,
  targeting: TargetingGrid,
  { chances, best }: Odds,
  palette: Palette,
  starred: readonly (Cell | null | undefined)[] = [best],
): Board {
  const { grid } = targeting;
  const top = best ? chances[grid.indexOf(best)] : 1;
  const inks = [palette.blueBright, palette.cyan, palette.green, palette.yellow];
  for (const cell of targeting.openCells) {
    const chance = chances[grid.indexOf(cell)];
    const figure =
      chance === 0 ? '.' : chance > 1 - 1e-9 ? '!!' : String(Math.max(1, Math.min(99, Math.round(chance * 100))));
    const ink = inks[Math.min(3, Math.floor((chance / (top || 1)) ** 2 * 4))];
    if (chance > 0 && starred.includes(cell))
      board.label(cell, `*${figure}`.padStart(3), (text) => palette.bold(palette.yellowBright(text)));
    else board.label(cell, figure.padStart(3), ink);
  }
  return board;
}

export function wordBest({ grid }: TargetingGrid, { best, chances, exact }: Odds): string {
  if (!best || chances[grid.indexOf(best)] === 0) return 'No ship is left to find.';
  return `The likeliest cell is ${best}, at ${exact ? '' : 'about '}${percent(chances[grid.indexOf(best)], exact ? 1 : 0)}.`;
}

/** The star goes on the `advised` cells, if there are any, and else on the likeliest. */
export function drawOdds(targeting: TargetingGrid, odds: Odds, palette: Palette, advised?: readonly Cell[]): string[] {
  const board = new Board(targeting.grid, palette)
    .ships(targeting.rules, settledWrecks(targeting), palette.magenta)
    .shots(targeting);
  const sure = odds.exact && Number.isSafeInteger(odds.layouts);
  const count = sure
    ? odds.layouts.toLocaleString('en')
    : `About ${odds.layouts.toPrecision(3).replace('e+', ' × 10^')}`;
  return [
    ...paintOdds(board, targeting, odds, palette, advised).draw(),
    `Chance of a ship, in per cent: * ${advised ? 'advised' : 'likeliest'}, !! certain, . impossible.`,
    `${count} ${odds.layouts === 1 ? 'layout fits' : 'layouts fit'}; the odds are ${odds.exact ? 'exact' : 'estimated'}.`,
    ...(advised ? [] : [wordBest(targeting, odds)]),
  ];
}

export function wordOddsRefusal(refusal: OddsRefusal, { rules, answers }: TargetingGrid): string {
  if (refusal.code === 'impossible') {
    const [earlier, answer] = [new TargetingGrid(rules, answers.slice(0, refusal.shot)), answers[refusal.shot]];
    return `Shot ${refusal.shot + 1}, "${wordAnswer(answer)}", can’t be true: ${whyImpossible(earlier, answer)}.`;
  }
  if (refusal.code === 'too-large')
    return 'This position is too large to count exactly. Leave out --exact for an estimate.';
  return 'This position is too crowded to decide.';
}

/** Names the common slips. */
function whyImpossible({ answers, enemyAfloat }: TargetingGrid, { outcome, ship }: Answer): string {
  const afloat = enemyAfloat.find(({ name }) => name === ship);
  if (ship && !afloat) return `no ${ship} is still afloat`;
  const hits = answers.filter((earlier) => earlier.outcome === 'hit' && (earlier.ship ?? ship) === ship).length + 1;
  if (afloat && outcome === 'sunk' && hits < afloat.size)
    return `a ${ship} takes ${afloat.size} hits, and has had ${hits} at most`;
  return `no layout of the fleet gives it${answers.length > 0 ? ' with the answers before it' : ''}`;
}
