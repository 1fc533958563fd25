import * as z from 'zod/mini';
import { DIFFICULTIES } from '../../puzzle/deduction/step.js';
import { makeLinkName, parseCode } from '../../puzzle/formats/code.js';
import { Pencil } from '../../puzzle/pencil.js';
import { type Puzzle, SHIP, UNKNOWN, WATER } from '../../puzzle/puzzle.js';
import { t } from '../language.js';
import { Collection } from './stored-value.js';
import { solvings } from './timings.js';

const progressSchema = z.object({
  marks: z.array(z.literal([UNKNOWN, WATER, SHIP])),
  hints: z.int(),
  level: z.optional(z.enum(DIFFICULTIES)),
  /** The date whose daily puzzle it is. */
  day: z.optional(z.string()),
  /** When it was last worked on, in milliseconds since 1970. */
  played: z.optional(z.number()),
  solved: z.optional(z.boolean()),
});
export type Progress = z.infer<typeof progressSchema>;

export interface BegunPuzzle {
  readonly code: string;
  /** What follows `#/puzzle/` in its address. */
  readonly linkName: string;
  /** In milliseconds since 1970, or 0 if it was stored without a time. */
  readonly played: number;
  readonly solved: boolean;
  readonly title: string;
}

export const UNTOUCHED: Progress = { marks: [], hints: 0 };

/** By the puzzle's code. */
export const puzzles = new Collection<Progress>('puzzle', progressSchema);

export function changeProgress(code: string, change: Partial<Progress>): void {
  puzzles.set(code, { ...(puzzles.get(code) ?? UNTOUCHED), ...change });
}

/** Every puzzle with a mark of the player's or a hint taken, and every one that was solved and then cleared. */
export function touchedPuzzles(): { code: string; puzzle: Puzzle; progress: Progress; solved: boolean }[] {
  return puzzles.entries().flatMap(([code, progress]) => {
    const puzzle = parseCode(code);
    if (!puzzle) return [];
    if (!isBegun(puzzle, progress)) return solvings.get(code) ? { code, puzzle, progress, solved: true } : [];
    return { code, puzzle, progress, solved: progress.solved ?? new Pencil(puzzle, progress.marks).finished };
  });
}

/** The same as they are listed, newest first. */
export function begunPuzzles(): BegunPuzzle[] {
  const begun = touchedPuzzles().map(({ code, puzzle, progress, solved }) => {
    const { played = 0, level } = progress;
    const { name, facts } = titleOf(puzzle, progress);
    return { code, linkName: makeLinkName(puzzle, level), played, solved, title: `${name} · ${facts}` };
  });
  return begun.sort((one, other) => other.played - one.played);
}

export function isBegun({ givens }: Puzzle, { marks, hints }: Progress): boolean {
  return hints > 0 || marks.some((mark, index) => mark !== UNKNOWN && givens[index] === '.');
}

export function titleOf({ width, height }: Puzzle, { level, day }: Progress): { name: string; facts: string } {
  const noon = new Date(`${day}T12:00`);
  const date = !Number.isNaN(noon.getTime()) && t().format.date(noon, { month: 'short', day: 'numeric' });
  const facts = [date, `${width}×${height}`, level && t().puzzle.levels[level]];
  return { name: day ? t().puzzle.daily : t().puzzle.title, facts: facts.filter(Boolean).join(' · ') };
}
