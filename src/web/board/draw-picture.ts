import type { Cell } from '../../game/cell.js';
import type { Placement } from '../../game/ship.js';
import type { TargetingGrid } from '../../game/targeting-grid.js';
import { settledWrecks } from '../../game/wrecks.js';
import { t } from '../messages.js';
import { percent } from '../wording.js';
import type { BoardProps, Square } from './board.js';
import { hullsOf, type Tone } from './hull.js';

export interface Overlays {
  /** The ships in these waters, if the viewer may see them, and how those afloat are drawn. */
  readonly fleet?: readonly Placement[];
  readonly tone?: Tone;
  readonly last?: readonly Cell[];
  readonly called?: readonly Cell[];
  readonly chances?: readonly number[];
  readonly best?: Cell | null;
  readonly markEmpty?: boolean;
}

/** What a board shows of one side's shots. */
export function pictureOf(targeting: TargetingGrid, overlays: Overlays): Pick<BoardProps, 'grid' | 'square' | 'hulls'> {
  const { fleet, tone = 'afloat', last = [], called = [], chances, best, markEmpty = true } = overlays;
  const { rules, grid } = targeting;
  const hulls = hullsOf(rules, fleet ?? settledWrecks(targeting), ({ cells }) =>
    cells.every((cell) => targeting.answerAt(cell)) ? 'wreck' : tone,
  );
  const top = (best && chances?.[grid.indexOf(best)]) || 1;

  function square(cell: Cell, index: number): Square {
    const answer = targeting.answerAt(cell);
    const hull = hulls.find(({ berth }) => berth.cells.includes(cell));
    const unshot = called.includes(cell) ? 'called' : markEmpty && targeting.isKnownEmpty(cell) ? 'empty' : 'unshot';
    const mark = hull?.tone === 'wreck' ? 'sunk' : (answer?.outcome ?? unshot);
    const chance = mark === 'unshot' ? chances?.[index] : undefined;
    const ship = answer?.ship ?? hull?.name;
    return {
      label: [t.marks[mark], ship && t.ship(ship), chance !== undefined && percent(chance)]
        .filter(Boolean)
        .join(t.comma),
      looks: [mark, last.includes(cell) && 'last', chance !== undefined && cell === best && 'best'],
      heat: chance && chance / top,
      text: chance === undefined ? undefined : String(Math.round(chance * 100)),
    };
  }
  return { grid, hulls, square };
}
