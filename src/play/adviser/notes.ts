import { type Cell, columnOf, makeCell, rowOf } from '../../game/cell.js';
import { countKinds, largestVolley, type Rules } from '../../game/rules.js';
import type { Answer, Outcome } from '../../game/shot.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import type { Notes } from '../../storage/notes.js';

export function freshNotes(rules: Rules, letterRows: boolean = false): Notes {
  return { rules, answers: [], called: [], volley: largestVolley(rules), letterRows };
}

export function targetingIn({ rules, answers }: Notes): TargetingGrid {
  return new TargetingGrid(rules, answers);
}

export function isFinished(notes: Notes): boolean {
  return targetingIn(notes).enemyAfloat.length === 0;
}

/** Lettering the rows mirrors a cell's name in the diagonal, so the same step leads there and back. */
export function relabel({ letterRows }: Notes, cell: Cell): Cell {
  return letterRows ? makeCell(rowOf(cell), columnOf(cell)) : cell;
}

export function relabelAnswers(notes: Notes, answers: readonly Answer[]): Answer[] {
  return answers.map((answer) => ({ ...answer, cell: relabel(notes, answer.cell) }));
}

/** The game under the player's names for its cells, for whatever reads or speaks of them. */
export function asLabelled(notes: Notes, answers: readonly Answer[] = notes.answers): TargetingGrid {
  const { rules, letterRows } = notes;
  const mirrored = { ...rules, width: rules.height, height: rules.width };
  return new TargetingGrid(letterRows ? mirrored : rules, relabelAnswers(notes, answers));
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
  const after = new TargetingGrid(earlier.rules, [...earlier.answers, answer]);
  return kind !== undefined && after.berthsFor(kind).some(({ cells }) => cells.includes(answer.cell));
}
