import type { Cell } from '../../game/cell.js';
import { countKinds, largestVolley, type Rules } from '../../game/rules.js';
import { type Answer, type Outcome, OUTCOMES } from '../../game/shot.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { callsVolleys } from '../../game/turns.js';
import { berthsFor } from '../../knowledge/fates.js';
import { isFleetSunk } from '../../knowledge/wrecks.js';
import type { Notes } from '../../storage/notes.js';

export function freshNotes(rules: Rules, letterRows: boolean = false): Notes {
  return { rules, answers: [], called: [], volley: largestVolley(rules), letterRows };
}

export function targetingIn({ rules, answers }: Notes): TargetingGrid {
  return new TargetingGrid(rules, answers);
}

export function isFinished(notes: Notes): boolean {
  return isFleetSunk(targetingIn(notes));
}

/** How many cells the player calls before hearing of any. */
export function callSizeIn({ rules, volley }: Notes): number {
  return callsVolleys(rules) ? volley : 1;
}

/** Whether the player must say how large the volley is, since it shrinks with ships that the adviser is not told of. */
export function asksVolley(rules: Rules): boolean {
  return callsVolleys(rules) && rules.volley === undefined;
}

/** What may be said of one cell. */
export function outcomesUnder({ reveal }: Rules): (typeof OUTCOMES)[number][] {
  return OUTCOMES.filter((outcome) => outcome !== 'sunk' || reveal !== 'never');
}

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

/** Whether the named ship is afloat and, taken alone, could have given this answer. */
export function fits(answer: Answer, earlier: TargetingGrid): boolean {
  const kind = earlier.enemyAfloat.find(({ name }) => name === answer.ship);
  const after = new TargetingGrid(earlier.rules, [...earlier.heard, answer]);
  return kind !== undefined && berthsFor(after, kind).some(({ cells }) => cells.includes(answer.cell));
}
