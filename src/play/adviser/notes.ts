import type { Cell } from '../../game/cell.js';
import { countKinds, largestVolley, PRESET_NAMES, type PresetName, PRESETS, type Rules } from '../../game/rules.js';
import { type Answer, type Outcome, OUTCOMES } from '../../game/shot.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { callsVolleys, sinkingSilences } from '../../game/turns.js';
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

/** The cells taken back that the advice does not name. */
export function reopenedApart({ reopened = [] }: Notes, advice: readonly Cell[]): Cell[] {
  return reopened.filter((cell) => !advice.includes(cell));
}

/** How many cells the player calls before hearing of any. */
export function callSizeIn({ rules, volley }: Notes): number {
  return callsVolleys(rules) ? volley : 1;
}

/** Whether the player must say how large the volley is, since it shrinks with ships that the adviser is not told of. */
export function asksVolley(rules: Rules): boolean {
  return callsVolleys(rules) && sinkingSilences(rules);
}

/** What may be said of one cell. */
export function outcomesUnder({ reveal }: Rules): (typeof OUTCOMES)[number][] {
  return OUTCOMES.filter((outcome) => outcome !== 'sunk' || reveal !== 'never');
}

/**
 * The answers that an outcome may stand for. There is just one if the rules name no ship, or only one ship fits.
 * Otherwise every ship afloat is offered, and if none fits the wrecks too: one that can't be there shows up a slip.
 */
export function choicesFor(targeting: TargetingGrid, cell: Cell, outcome: Outcome): Answer[] {
  const { rules, enemyAfloat } = targeting;
  if (outcome === 'miss' || (outcome === 'hit' && rules.reveal !== 'hit')) return [{ cell, outcome }];
  const afloat = countKinds(enemyAfloat);
  const fitting = afloat.filter(({ name }) => fits({ cell, outcome, ship: name }, targeting));
  if (fitting.length === 1) return [{ cell, outcome, ship: fitting[0].name }];
  return (fitting.length > 0 ? afloat : countKinds(rules.fleet)).map(({ name }) => ({ cell, outcome, ship: name }));
}

/** The ships that presets have and these rules lack, each with the first preset that has it. */
export function foreignShips({ fleet }: Rules): { ship: string; preset: PresetName }[] {
  const all = PRESET_NAMES.flatMap((preset) => PRESETS[preset].fleet.map(({ name }) => ({ ship: name, preset })));
  const firsts = all.filter((each) => each === all.find(({ ship }) => ship === each.ship));
  return firsts.filter(({ ship }) => !fleet.some(({ name }) => name === ship));
}

/** Those of them whose preset has ships of the same sizes, so that it may be the player's box under other names. */
export function lookalikeShips(rules: Rules): { ship: string; preset: PresetName }[] {
  const sizes = ({ fleet }: Rules): string => String(fleet.map(({ size }) => size).sort());
  return foreignShips(rules).filter(({ preset }) => sizes(PRESETS[preset]) === sizes(rules));
}

/** Whether the named ship is afloat and, taken alone, could have given this answer. */
export function fits(answer: Answer, earlier: TargetingGrid): boolean {
  const kind = earlier.enemyAfloat.find(({ name }) => name === answer.ship);
  const after = new TargetingGrid(earlier.rules, [...earlier.heard, answer]);
  return kind !== undefined && berthsFor(after, kind).some(({ cells }) => cells.includes(answer.cell));
}
