import type { Cell } from '../../game/cell.js';
import { countKinds } from '../../game/rules.js';
import type { Answer, Outcome } from '../../game/shot.js';
import { TargetingGrid } from '../../game/targeting-grid.js';

/**
 * The answers that an outcome may stand for. There is just one if the rules name no ship, or only one ship fits.
 * Otherwise every ship afloat is offered, since one that can't be there shows up an earlier slip.
 */
export function choicesFor(targeting: TargetingGrid, cell: Cell, outcome: Outcome): Answer[] {
  const { rules, answers, enemyAfloat } = targeting;
  if (outcome === 'miss' || (outcome === 'hit' && rules.reveal !== 'hit')) return [{ cell, outcome }];
  const afloat = countKinds(enemyAfloat);
  const fitting = afloat.filter((kind) => {
    const after = new TargetingGrid(rules, [...answers, { cell, outcome, ship: kind.name }]);
    return after.berthsFor(kind).some(({ cells }) => cells.includes(cell));
  });
  return (fitting.length === 1 ? fitting : afloat).map(({ name }) => ({ cell, outcome, ship: name }));
}
