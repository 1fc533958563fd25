/** A date on the player's own calendar, as `2027-03-01`. Days sort as text. */
export type Day = string;

// Days are counted in UTC, where daylight saving makes none longer than another.
const DAY_LENGTH = 86_400_000;

const written = (utc: number): Day => new Date(utc).toISOString().slice(0, 10);

/** The day that a moment falls on, where the player is. */
export function dayOf(time: number): Day {
  return written(time - new Date(time).getTimezoneOffset() * 60_000);
}

/** `Date.parse` alone would take 30 February for a day in March. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function addDays(day: Day, count: number): Day {
  return written(Date.parse(day) + count * DAY_LENGTH);
}

/** Sunday is 0. */
export function weekdayOf(day: Day): number {
  return new Date(day).getUTCDay();
}

/** The first day of the month that lies `months` after this day's. */
export function monthStart(day: Day, months: number = 0): Day {
  const date = new Date(day);
  return written(date.setUTCMonth(date.getUTCMonth() + months, 1));
}

/** The whole weeks that cover a day's month, each from `firstWeekday`. */
export function weeksAround(day: Day, firstWeekday: number): Day[][] {
  const first = monthStart(day);
  const weeks: Day[][] = [];
  let start = addDays(first, -((weekdayOf(first) - firstWeekday + 7) % 7));
  while (start < monthStart(day, 1)) {
    weeks.push(Array.from({ length: 7 }, (_, along) => addDays(start, along)));
    start = addDays(start, 7);
  }
  return weeks;
}
