import type { Cell } from '../game/cell.js';
import type { RulesRefusal } from '../game/check-rules.js';
import { parseRules } from '../game/parse-rules.js';
import { accept, refuse, type Result } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import { fleetSchema } from '../game/schemas.js';
import { berthOf, type Placement } from '../game/ship.js';
import type { Answer } from '../game/shot.js';
import { pictureOf } from '../play/picture.js';
import { type AnswersRefusal, checkAnswers, checkShipName, type UnknownShip } from './answers.js';
import { inRows } from './rows.js';

export interface KnownCell {
  readonly cell: Cell;
  /** `empty` is unshot, but water because ships may not touch. A wreck is all `sunk` once only one place fits it. */
  readonly mark: 'unshot' | 'empty' | 'miss' | 'hit' | 'sunk';
  /** The name of the ship there, if it is known. */
  readonly ship?: string;
}

export type ShipRefusal = RulesRefusal | UnknownShip | { readonly code: 'ship-off-grid'; readonly ship: string };

/** What one shooter's answers say of each cell, by row and then column, as the game's own screens mark it. */
export function knownCells(rules: Rules, answers: readonly Answer[]): Result<KnownCell[][], AnswersRefusal> {
  const targeting = checkAnswers(rules, answers);
  if (!targeting.ok) return targeting;
  const { grid, squares } = pictureOf(targeting.value);
  const known = squares.map(({ cell, mark, ship }): KnownCell => {
    return { cell, mark: mark === 'called' ? 'unshot' : mark, ...(ship && { ship }) };
  });
  return accept(inRows(grid, known));
}

/** The cells that a placed ship covers, from its top left. */
export function shipCells(rules: Rules, ship: Placement): Result<Cell[], ShipRefusal> {
  const placement = fleetSchema.safeParse([ship]).data?.[0];
  if (!placement) throw new TypeError("ship must be like { name: 'Cruiser', at: 'B2', direction: 'right' or 'down' }.");
  const checked = parseRules(rules);
  if (!checked.ok) return checked;
  const named = checkShipName(checked.value, placement.name);
  if (!named.ok) return named;
  const berth = berthOf(checked.value, placement);
  return berth ? accept([...berth.cells]) : refuse({ code: 'ship-off-grid', ship: placement.name });
}
