import * as z from 'zod/mini';
import { GIVENS, MAX_SIDE } from '../../puzzle/puzzle.js';
import { StoredValue } from './stored-value.js';

/** The board names its columns with one letter. */
export const WIDEST = 26;

const side = (most: number): z.ZodMiniInt => z.int().check(z.gte(1), z.lte(most));
const counts = z.array(z.nullable(z.int().check(z.gte(0))));

/** Counts and pieces beyond the size are kept, so that a slip in choosing it loses nothing. */
export const draftSchema = z.object({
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
  /** When it was last changed, in milliseconds since 1970. */
  played: z.optional(z.number()),
  /** It has been opened for solving, and not changed since. */
  finished: z.optional(z.boolean()),
});
export type Draft = z.infer<typeof draftSchema>;

/** The puzzle that is being entered. */
export const storedDraft = new StoredValue('puzzle-entry', draftSchema);

/** The puzzle that is being entered, if it has a clue and has yet to be played. */
export function unfinishedEntry(): Draft | undefined {
  const draft = storedDraft.read();
  if (!draft || draft.finished) return undefined;
  const hasCount = [...draft.rows, ...draft.columns].some((count) => count !== null);
  const hasPiece = Object.values(draft.pieces).some((given) => given !== '.');
  return hasCount || hasPiece || draft.pasted ? draft : undefined;
}

/** Takes the entry of an archive, unless the one here was changed later. */
export function adoptEntry(theirs: Draft): void {
  const ours = storedDraft.read();
  if (!ours || (theirs.played ?? 0) > (ours.played ?? 0)) storedDraft.write(theirs);
}
