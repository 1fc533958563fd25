/** Apart from the habits themselves, so that `--help` need not load them. */
export const STYLE_NAMES = ['uniform', 'people', 'edge', 'apart', 'bunched', 'half', 'parallel', 'expert'] as const;
export type StyleName = (typeof STYLE_NAMES)[number];
