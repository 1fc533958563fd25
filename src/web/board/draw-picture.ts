import type { Rules } from '../../game/rules.js';
import type { Picture, Square } from '../../play/picture.js';
import { wordChance } from '../../words/game.js';
import { t } from '../language.js';
import type { BoardProps, CellLook } from './board.js';
import type { Tone } from './hull.js';
import { shipMarks } from './ship-marks.js';

/** What a `Board` needs to show a picture. `tone` is for the ships that are afloat. */
export function drawPicture(
  { rules, grid, ships, squares }: Picture,
  tone: Tone = 'afloat',
): Pick<BoardProps, 'grid' | 'look' | 'hulls'> {
  const hulls = ships.map(({ name, berth, sunk }) => ({ name, berth, tone: sunk ? 'wreck' : tone }));
  const markOf = marksFor(rules);
  // An outlined wreck needs its mark only once.
  const unmarked = new Set(ships.flatMap(({ berth, sunk }) => (sunk ? berth.cells.slice(0, -1) : [])));

  function textOf({ cell, mark, ship, odds }: Square): string | undefined {
    if (odds) return String(odds.percent);
    const struck = mark === 'hit' || mark === 'sunk';
    return ship && struck && !unmarked.has(cell) ? markOf(ship) : undefined;
  }

  return { grid, hulls, look: (_, index) => ({ ...lookOf(squares[index]), text: textOf(squares[index]) }) };
}

/** The short mark of each ship of the rules, in the language in use. */
export function marksFor({ fleet }: Rules): (ship: string) => string | undefined {
  const marks = shipMarks(fleet.map(({ name }) => t().ship(name)));
  return (ship) => marks.get(t().ship(ship));
}

function lookOf({ mark, ship, last, cause, odds, volley, lit }: Square): CellLook {
  return {
    label: t().format.list([
      t().marks[mark],
      ship && t().ship(ship),
      volley !== undefined && t().volleyNumber(volley),
      lit && t().lit,
      odds && wordChance(t(), odds.chance),
      cause && t().keyCause,
    ]),
    classes: [mark === 'ship' ? 'sure' : mark, lit && 'lit', last && 'last', cause && 'cause', odds?.advised && 'best'],
    number: volley,
    heat: odds?.heat,
  };
}
