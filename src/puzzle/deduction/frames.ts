import { type Line, type Mark, type Puzzle, UNKNOWN } from '../puzzle.js';
import type { Hint } from './hint.js';
import type { Impossibility, Refutation, Rule, Step } from './step.js';

type Cells = readonly number[];

/** What a screen draws over the player's marks for one stage of a hint. Each frame is complete in itself. */
export interface Drawing {
  /** What to look at. */
  readonly cells: Cells;
  readonly lines: readonly Line[];
  /** All that is supposed so far, and which of those cells this frame adds. */
  readonly ghostShips: Cells;
  readonly ghostWater: Cells;
  readonly fresh: Cells;
  /** Places where a ship could lie, each as its cells from first to last, and places that are ruled out. */
  readonly places: readonly Cells[];
  readonly crossed: readonly Cells[];
  /** Where a contradiction, or a wrong mark, shows. */
  readonly faultCells: Cells;
  readonly faultLines: readonly Line[];
  /** The marks that the hint makes. Only its last frame has any. */
  readonly ships: Cells;
  readonly water: Cells;
}

/** What a frame says. The last is `mark` or `reveal`, which make marks, or `clear`, which removes a wrong one. */
export type Stage =
  | { readonly stage: 'look' | 'why' | 'step'; readonly rule: Rule }
  | { readonly stage: 'guess'; readonly guess: Refutation['guess']; readonly at: Cells }
  | { readonly stage: 'contradiction'; readonly clash: Impossibility }
  | { readonly stage: 'mark' | 'reveal' }
  | { readonly stage: 'clear'; readonly cell: number };

export type Frame = Drawing & Stage;

const BLANK: Drawing = {
  cells: [],
  lines: [],
  ghostShips: [],
  ghostWater: [],
  fresh: [],
  places: [],
  crossed: [],
  faultCells: [],
  faultLines: [],
  ships: [],
  water: [],
};

/** The stages of a hint in order: where to look, why, and the marks. */
export function framesOf(_puzzle: Puzzle, marks: readonly Mark[], hint: Hint): Frame[] {
  if (hint.type === 'wrong') return [{ ...BLANK, stage: 'clear', cell: hint.cell, faultCells: [hint.cell] }];
  if (hint.type === 'reveal')
    return [{ ...BLANK, stage: 'reveal', [hint.holds === 'ship' ? 'ships' : 'water']: [hint.cell] }];
  const { step, refutations } = hint;
  const { rule, ships, water } = step;
  const look = rule.code === 'refuted' ? { cells: [...ships, ...water] } : subjectOf(rule);
  return [
    { ...BLANK, ...look, stage: 'look', rule },
    ...refutations.flatMap((refutation) => supposing(marks, refutation)),
    ...(rule.code === 'refuted' ? [] : [{ ...BLANK, ...groundsOf(step), stage: 'why', rule } as const]),
    { ...BLANK, ...groundsOf(step), stage: 'mark', ships, water },
  ];
}

function supposing(marks: readonly Mark[], { guess, cells, chain, clash }: Refutation): Frame[] {
  const fresh = cells.filter((cell) => marks[cell] === UNKNOWN);
  let ghosts: Pick<Drawing, 'ghostShips' | 'ghostWater'> =
    guess === 'water' ? { ghostShips: [], ghostWater: fresh } : { ghostShips: fresh, ghostWater: [] };
  const frames: Frame[] = [{ ...BLANK, ...ghosts, fresh, stage: 'guess', guess, at: cells }];
  for (const step of chain) {
    const { rule, ships, water } = step;
    ghosts = { ghostShips: [...ghosts.ghostShips, ...ships], ghostWater: [...ghosts.ghostWater, ...water] };
    frames.push({ ...BLANK, ...ghosts, ...groundsOf(step), fresh: [...ships, ...water], stage: 'step', rule });
  }
  const fault = subjectOf(clash);
  return [
    ...frames,
    { ...BLANK, ...ghosts, faultCells: fault.cells, faultLines: fault.lines, stage: 'contradiction', clash },
  ];
}

function subjectOf(about: Rule | Impossibility): Pick<Drawing, 'cells' | 'lines'> {
  return { cells: 'cell' in about ? [about.cell] : [], lines: 'line' in about ? [about.line] : [] };
}

function groundsOf({ rule, because }: Step): Pick<Drawing, 'cells' | 'lines'> {
  return { ...subjectOf(rule), cells: because };
}
