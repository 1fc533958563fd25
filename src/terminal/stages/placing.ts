export const PLACINGS = ['random', 'manual'] as const;
export type Placing = (typeof PLACINGS)[number];
