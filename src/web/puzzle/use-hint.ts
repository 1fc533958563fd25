import { useState } from 'preact/hooks';
import { type Frame, framesOf } from '../../puzzle/deduction/frames.js';
import { applyHint } from '../../puzzle/deduction/hint.js';
import type { Pencil } from '../../puzzle/pencil.js';
import type { Mark } from '../../puzzle/puzzle.js';
import { solver } from './solver.js';

/** A hint that is being read. It holds only for the marks that were on the board when it was asked for. */
export interface Reading {
  readonly before: readonly Mark[];
  readonly after: readonly Mark[];
  readonly frames: readonly Frame[];
  readonly at: number;
}

export interface Hinting {
  readonly reading: Reading | undefined;
  /** Asks for a hint, shows its next frame, or after the last makes its marks. */
  readonly forward: () => void;
  readonly back: () => void;
  /** Shows any frame, since a hint for a very hard puzzle may have hundreds. */
  readonly goTo: (at: number) => void;
  readonly close: () => void;
}

interface Listeners {
  readonly onGiven: () => void;
  readonly onWrite: (marks: readonly Mark[]) => void;
}

export function useHint(pencil: Pencil, solution: readonly Mark[], { onGiven, onWrite }: Listeners): Hinting {
  const [latest, setLatest] = useState<Reading & { readonly closed?: boolean }>();
  const [asking, setAsking] = useState(false);
  const current = latest?.before === pencil.marks ? latest : undefined;
  const reading = current?.closed ? undefined : current;

  async function ask(): Promise<void> {
    const { puzzle, marks } = pencil;
    setAsking(true);
    const hint = await solver.nextHint(puzzle, marks, solution).finally(() => setAsking(false));
    // The player may have marked on meanwhile.
    if (!hint || marks !== pencil.marks) return;
    setLatest({ before: marks, after: applyHint(marks, hint), frames: framesOf(puzzle, marks, hint), at: 0 });
    onGiven();
  }

  function forward(): void {
    if (!current) {
      if (!asking) void ask();
    } else if (current.closed) setLatest({ ...current, at: 0, closed: false });
    else if (current.at < current.frames.length - 1) setLatest({ ...current, at: current.at + 1 });
    else onWrite(current.after);
  }

  return {
    reading,
    forward,
    back: () => reading && setLatest({ ...reading, at: Math.max(0, reading.at - 1) }),
    goTo: (at) => reading && setLatest({ ...reading, at }),
    // It is kept, so that opening it again does not count as another hint.
    close: () => setLatest(current && { ...current, closed: true }),
  };
}
