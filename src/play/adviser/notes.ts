import * as z from 'zod/mini';
import type { Cell } from '../../game/cell.js';
import { checkRules } from '../../game/check-rules.js';
import type { Rules } from '../../game/rules.js';
import { answerShape, cellSchema, rulesSchema } from '../../game/schemas.js';
import type { Answer } from '../../game/shot.js';
import { TargetingGrid } from '../../game/targeting-grid.js';

/** All that the adviser has been told of a game on a real board. Cells here have lettered columns, whatever is shown. */
export interface Notes {
  readonly rules: Rules;
  readonly answers: readonly Answer[];
  /** What is still to report of an advised volley. It has been called already, so new answers don't change it. */
  readonly called: readonly Cell[];
  readonly volley: number;
  /** Whether rows have letters and columns numbers, as in the boxed game. */
  readonly letterRows: boolean;
}

export const notesSchema: z.ZodMiniType<Notes> = z
  .object({
    rules: rulesSchema,
    answers: z.array(z.object(answerShape)),
    called: z.array(cellSchema),
    volley: z.int().check(z.minimum(1)),
    letterRows: z.boolean(),
  })
  .check(z.refine(followsRules));

export function freshNotes(rules: Rules, letterRows: boolean = false): Notes {
  return { rules, answers: [], called: [], volley: largestVolley(rules), letterRows };
}

export function largestVolley({ turns, fleet }: Rules): number {
  return turns === 'salvo' ? fleet.length : 1;
}

export function withVolley(notes: Notes, volley: number): Notes {
  return { ...notes, volley, called: [] };
}

export function targetingIn({ rules, answers }: Notes): TargetingGrid {
  return new TargetingGrid(rules, answers);
}

export function isFinished(notes: Notes): boolean {
  return targetingIn(notes).enemyAfloat.length === 0;
}

function followsRules({ rules, answers, called, volley }: Notes): boolean {
  if (!checkRules(rules).ok || volley > largestVolley(rules)) return false;
  const wellNamed = ({ outcome, ship }: Answer): boolean =>
    ship === undefined ? outcome !== 'sunk' : rules.fleet.some(({ name }) => name === ship);
  const cells = [...answers.map(({ cell }) => cell), ...called];
  return answers.every(wellNamed) && new TargetingGrid(rules).checkAim(cells).ok;
}
