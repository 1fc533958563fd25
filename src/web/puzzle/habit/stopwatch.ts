/** In milliseconds: the time counted so far, and the moment up to which it was counted. */
export interface Stopwatch {
  readonly spent: number;
  readonly until: number;
}

export const TICK = 1000;

/** A longer wait for a tick means that the computer slept, or that its clock was changed. */
const LONGEST_TICK = 5 * TICK;

/** Adds the time from `since` to `now`, less whatever of it another tab has counted. */
export function advance({ spent, until }: Stopwatch, since: number, now: number): Stopwatch {
  const uncounted = now - Math.max(since, until);
  return { spent: spent + Math.min(Math.max(uncounted, 0), LONGEST_TICK), until: now };
}

/** `4:05`, or `1:04:05` */
export function clockFace(time: number): string {
  const seconds = Math.floor(time / 1000);
  const minutes = Math.floor(seconds / 60);
  const sixtieths = (count: number): string => String(count % 60).padStart(2, '0');
  if (minutes < 60) return `${minutes}:${sixtieths(seconds)}`;
  return `${Math.floor(minutes / 60)}:${sixtieths(minutes)}:${sixtieths(seconds)}`;
}
