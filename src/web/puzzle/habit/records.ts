import type { Difficulty } from '../../../puzzle/deduction/step.js';
import { addDays, type Day } from './days.js';

/** A puzzle that the player has worked on. */
export interface Effort {
  readonly code: string;
  /** As `10×10`. */
  readonly size: string;
  readonly level?: Difficulty;
  /** The day whose puzzle it is. */
  readonly day?: Day;
  readonly solved: boolean;
  /** The day on which it was first solved, if that is known. */
  readonly solvedOn?: Day;
  /** In milliseconds, if it can be a best time. */
  readonly time?: number;
}

/** Days in a row whose puzzle was solved before the day was out. Today's is not missed until it is over. */
export function streakOf(efforts: readonly Effort[], today: Day): number {
  const kept = new Set(efforts.filter(({ day, solvedOn }) => day && solvedOn && solvedOn <= day).map(({ day }) => day));
  const last = kept.has(today) ? today : addDays(today, -1);
  let length = 0;
  while (kept.has(addDays(last, -length))) length++;
  return length;
}

/** The quickest solving at one size and level. */
export function bestOf(efforts: readonly Effort[], size: string, level: Difficulty | undefined): Effort | undefined {
  const rivals = efforts.filter((one) => level && one.level === level && one.size === size && one.time !== undefined);
  return rivals.sort((one, other) => one.time! - other.time!)[0];
}

/** What was done on a day's puzzle. An import can bring a second puzzle for a day, and then a solved one counts. */
export function effortOn(efforts: readonly Effort[], day: Day): Effort | undefined {
  const ofTheDay = efforts.filter((effort) => effort.day === day);
  return ofTheDay.find(({ solved }) => solved) ?? ofTheDay[0];
}
