import type { Cell } from '../game/cell.js';
import { relabel } from '../game/lettering.js';
import { type LineRefusal, type PieceRefusal, readCells } from '../game/read-cells.js';
import type { Refusal } from '../game/refusal.js';
import { callsVolleys } from '../game/turns.js';
import { isYourMove, targetingOf, type View } from '../game/view.js';

export type CallRefusal =
  | Refusal
  | LineRefusal
  | PieceRefusal
  | { readonly code: 'not-one-cell'; readonly text: string }
  | { readonly code: 'too-many-cells'; readonly surplus: readonly string[] };

/** What became of an entry. */
export interface Call {
  /** The volley as it now stands. */
  readonly called: readonly Cell[];
  readonly refusals: readonly CallRefusal[];
  /** Whether it is full, and may be fired without a further word from the player. */
  readonly ready: boolean;
}

export function isFull(view: View, called: readonly Cell[]): boolean {
  return view.phase === 'playing' && called.length === view.volley;
}

/** Adds typed cells to the volley, dropping only the bad ones. With no cell, it asks to fire what is called. */
export function callLine(view: View, called: readonly Cell[], line: string, letterRows: boolean = false): Call {
  if (!isYourMove(view)) return hold(called, { code: 'not-your-turn' });
  const reading = readCells(line);
  if (!reading.ok) return hold(called, reading.refusal);
  const pieces = reading.value;
  // Only an empty line asks to fire, not one of stray punctuation.
  if (pieces.length === 0 && line.trim()) return hold(called, { code: 'not-a-cell', text: line });
  if (!callsVolleys(view.rules) && pieces.length > 1) return hold(called, { code: 'not-one-cell', text: line });
  if (pieces.length === 0 && !isFull(view, called)) return hold(called, { code: 'wrong-count', expected: view.volley });

  const targeting = targetingOf(view, view.you ?? 0);
  // A single shot that was only aimed gives way to the new one.
  const volley = view.volley === 1 && pieces.length > 0 ? [] : [...called];
  const refusals: CallRefusal[] = [];
  for (const [index, piece] of pieces.entries()) {
    if (isFull(view, volley)) {
      const surplus = pieces.slice(index).map(({ text }) => text.toUpperCase());
      return hold(volley, ...refusals, { code: 'too-many-cells', surplus });
    }
    if (piece.code !== 'cell') {
      refusals.push(piece);
      continue;
    }
    const cell = relabel(piece.cell, letterRows);
    const aimed = targeting.checkAim([...volley, cell]);
    if (aimed.ok) volley.push(cell);
    else refusals.push(aimed.refusal);
  }
  return { called: volley, refusals, ready: isFull(view, volley) };
}

/** Chooses a cell without firing, or takes it out of the volley again. */
export function toggleCell(view: View, called: readonly Cell[], cell: Cell): Call {
  if (called.includes(cell)) return hold(called.filter((other) => other !== cell));
  return { ...callLine(view, called, cell), ready: false };
}

function hold(called: readonly Cell[], ...refusals: CallRefusal[]): Call {
  return { called, refusals, ready: false };
}
