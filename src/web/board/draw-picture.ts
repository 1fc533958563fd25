import type { Picture, Square } from '../../match/picture.js';
import { wordChance } from '../../words/game.js';
import { t } from '../language.js';
import type { BoardProps, CellLook } from './board.js';
import type { Tone } from './hull.js';

/** What a `Board` needs to show a picture. `tone` is for the ships that are afloat. */
export function drawPicture(
  { grid, ships, squares }: Picture,
  tone: Tone = 'afloat',
): Pick<BoardProps, 'grid' | 'look' | 'hulls'> {
  const hulls = ships.map(({ name, berth, sunk }) => ({ name, berth, tone: sunk ? 'wreck' : tone }));
  return { grid, hulls, look: (_, index) => lookOf(squares[index]) };
}

function lookOf({ mark, ship, last, cause, odds }: Square): CellLook {
  return {
    label: t().format.list([
      t().marks[mark],
      ship && t().ship(ship),
      odds && wordChance(t(), odds.chance),
      cause && t().keyCause,
    ]),
    classes: [mark, last && 'last', cause && 'cause', odds?.advised && 'best'],
    heat: odds?.heat,
    text: odds && String(odds.percent),
  };
}
