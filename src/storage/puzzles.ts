import * as z from 'zod/mini';
import { DIFFICULTIES } from '../puzzle/deduction/step.js';
import { GIVENS, MAX_SIDE, SHIP, UNKNOWN, WATER } from '../puzzle/signs.js';
import { versioned } from './format.js';
import { timeSchema } from './games.js';

/** The board names its columns with one letter. */
export const WIDEST = 26;

const milliseconds = z.number().check(z.gte(0));
const side = (most: number): z.ZodMiniInt => z.int().check(z.gte(1), z.lte(most));
const counts = z.array(z.nullable(z.int().check(z.gte(0))));

const progressSchema = z.object({
  marks: z.array(z.literal([UNKNOWN, WATER, SHIP])),
  hints: z.int(),
  /** The marks at the last hint, since the same hint counts once. */
  hintedAt: z.optional(z.string()),
  level: z.optional(z.enum(DIFFICULTIES)),
  /** The date whose daily puzzle it is. */
  day: z.optional(z.iso.date()),
  /** When it was last worked on. */
  played: z.optional(timeSchema),
  solved: z.optional(z.boolean()),
  /** The player typed it in, so it is listed before it has a mark. */
  entered: z.optional(z.boolean()),
});
export type Progress = z.infer<typeof progressSchema>;

const timingSchema = z.object({
  spent: milliseconds,
  /** The moment up to which time was counted. */
  until: milliseconds,
  /** Its time can't be a best time: it had a hint, or was begun before it was timed. */
  unranked: z.optional(z.boolean()),
});
export type Timing = z.infer<typeof timingSchema>;

/** A puzzle's first solving, with its time if that can be a best time. */
const solvingSchema = z.object({ day: z.optional(z.iso.date()), time: z.optional(milliseconds) });
export type Solving = z.infer<typeof solvingSchema>;

/** The puzzle that is being entered. Clues beyond its size are kept, so that a slip in choosing that loses nothing. */
export const entrySchema = z.object({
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
  /** When it was last changed. */
  played: z.optional(timeSchema),
  /** It has been opened for solving, and not changed since. */
  finished: z.optional(z.boolean()),
});
export type EntryDraft = z.infer<typeof entrySchema>;

// The first three are kept by the puzzle's code, and the one entry under the id ''.
export const progressFormat = versioned('puzzle', progressSchema);
export const timingFormat = versioned('timing', timingSchema);
export const solvingFormat = versioned('solving', solvingSchema);
export const entryFormat = versioned('puzzle-entry', entrySchema);

export const PUZZLE_FORMATS = [progressFormat, timingFormat, solvingFormat, entryFormat];
