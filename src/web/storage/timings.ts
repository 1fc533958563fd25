import * as z from 'zod/mini';
import { Collection } from './stored-value.js';

const milliseconds = z.number().check(z.gte(0));

const timingSchema = z.object({
  spent: milliseconds,
  until: milliseconds,
  /** It had a hint, or was begun before there was a timer. Starting over does not undo that. */
  unranked: z.optional(z.boolean()),
});
export type Timing = z.infer<typeof timingSchema>;

export const UNTIMED: Timing = { spent: 0, until: 0 };

/** By the puzzle's code. Apart from the marks, so that a tick in one tab can never overwrite a mark from another. */
export const timings = new Collection<Timing>('timing', timingSchema);

/** By the puzzle's code: the day of its first solving, and its time if that can be a best time. */
export const solvings = new Collection(
  'solving',
  z.object({ day: z.optional(z.string()), time: z.optional(milliseconds) }),
);

export function changeTiming(code: string, change: Partial<Timing>): void {
  timings.set(code, { ...(timings.get(code) ?? UNTIMED), ...change });
}
