import * as z from 'zod/mini';
import { GIVENS, MAX_SIDE } from '../../puzzle/puzzle.js';
import { StoredValue } from './stored-value.js';

/** The board names its columns with one letter. */
export const WIDEST = 26;

const side = (most: number): z.ZodMiniInt => z.int().check(z.gte(1), z.lte(most));
const counts = z.array(z.nullable(z.int().check(z.gte(0))));

/** Counts and pieces beyond the size are kept, so that a slip in choosing it loses nothing. */
const draftSchema = z.object({
  width: side(WIDEST),
  height: side(MAX_SIDE),
  /** As it was typed. */
  fleet: z.string(),
  rows: counts,
  columns: counts,
  /** By the cell's name. */
  pieces: z.record(z.string(), z.enum(GIVENS)),
  pasted: z.string(),
  /** Which of the pasted puzzles, from zero. */
  chosen: z.int(),
});
export type Draft = z.infer<typeof draftSchema>;

/** The puzzle that is being entered. */
export const storedDraft = new StoredValue('puzzle-entry', draftSchema);
