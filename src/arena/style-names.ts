// Apart from the habits themselves, so that `--help` need not load them.

/** Each fleet is drawn afresh. */
export const STYLE_NAMES = ['uniform', 'people', 'edge', 'apart', 'bunched', 'half', 'parallel', 'expert'] as const;
export type StyleName = (typeof STYLE_NAMES)[number];

/** The fleets of a match have to do with each other. */
export const MATCH_HABIT_NAMES = [
  'same',
  'favourites',
  'nudged',
  'turned',
  'new-every-3',
  'corner',
  'avoid-last',
  'bait',
  'dodge',
] as const;
export type MatchHabitName = (typeof MATCH_HABIT_NAMES)[number];

export function isMatchHabit(name: string): name is MatchHabitName {
  return (MATCH_HABIT_NAMES as readonly string[]).includes(name);
}
