import type { Cell } from '../../game/cell.js';
import { countKinds } from '../../game/rules.js';
import type { Answer, Outcome } from '../../game/shot.js';
import type { TargetingGrid } from '../../game/targeting-grid.js';
import { fits } from '../read-answers.js';

/**
 * The answers that an outcome may stand for. There is just one if the rules name no ship, or only one ship fits.
 * Otherwise every ship afloat is offered, since one that can't be there shows up an earlier slip.
 */
export function choicesFor(targeting: TargetingGrid, cell: Cell, outcome: Outcome): Answer[] {
  const { rules, enemyAfloat } = targeting;
  if (outcome === 'miss' || (outcome === 'hit' && rules.reveal !== 'hit')) return [{ cell, outcome }];
  const afloat = countKinds(enemyAfloat);
  const fitting = afloat.filter(({ name }) => fits({ cell, outcome, ship: name }, targeting));
  return (fitting.length === 1 ? fitting : afloat).map(({ name }) => ({ cell, outcome, ship: name }));
}
