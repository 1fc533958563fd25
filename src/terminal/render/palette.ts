import pc from 'picocolors';

export interface PaletteFlags {
  readonly color?: boolean;
  readonly symbols?: boolean;
}

/** The terminal's own 16 colours, or none, and the signs that go with that choice. */
export type Palette = ReturnType<typeof pc.createColors> & { readonly missSign: string; readonly hitSign: string };

/** Decided here because picocolors would colour a pipe whenever CI is set. */
export function choosePalette(flags: PaletteFlags, isTerminal: boolean = process.stdout.isTTY): Palette {
  const colour = flags.color ?? (isTerminal === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
  const symbols = flags.symbols === true || !colour;
  return { ...pc.createColors(colour), missSign: symbols ? 'o' : 'x', hitSign: symbols ? 'X' : 'x' };
}
