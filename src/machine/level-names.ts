/** Weakest first. Apart from the levels themselves, so that a menu need not load them. */
export const LEVEL_NAMES = ['random', 'hunter', 'density', 'expert', 'admiral'] as const;
export type LevelName = (typeof LEVEL_NAMES)[number];

export function isLevelName(name: string): name is LevelName {
  return (LEVEL_NAMES as readonly string[]).includes(name);
}
